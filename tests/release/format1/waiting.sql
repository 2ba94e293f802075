--
-- PostgreSQL database dump
--

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: cards; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cards (
    game bigint NOT NULL,
    name text NOT NULL,
    seq bigint NOT NULL,
    place integer NOT NULL,
    person bigint,
    message bigint,
    retry double precision,
    tries integer DEFAULT 0 NOT NULL,
    body text NOT NULL
);


--
-- Name: drafts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.drafts (
    id bigint NOT NULL,
    game bigint NOT NULL,
    person bigint NOT NULL,
    made double precision NOT NULL,
    body text NOT NULL
);


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    id bigint NOT NULL,
    guild bigint NOT NULL,
    channel bigint NOT NULL,
    open integer NOT NULL,
    seq bigint NOT NULL,
    format integer NOT NULL,
    due double precision,
    orphaned double precision,
    timers text NOT NULL,
    seating bytea NOT NULL,
    snapshot bytea NOT NULL
);


--
-- Name: members; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.members (
    person bigint NOT NULL,
    game bigint NOT NULL,
    awaited integer NOT NULL
);


--
-- Name: meta; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.meta (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: moves; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.moves (
    game bigint NOT NULL,
    seq bigint NOT NULL,
    cause text NOT NULL,
    seat integer,
    at bigint NOT NULL,
    session integer NOT NULL,
    weight text NOT NULL,
    undone integer NOT NULL,
    format integer NOT NULL,
    events text NOT NULL
);


--
-- Name: people; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.people (
    person bigint NOT NULL,
    notify text NOT NULL
);


--
-- Name: snapshots; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.snapshots (
    game bigint NOT NULL,
    seq bigint NOT NULL,
    secret integer NOT NULL,
    format integer NOT NULL,
    snapshot bytea NOT NULL
);


--
-- Data for Name: cards; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cards VALUES (1456074443980800039, 'm1', 1, 0, NULL, 1456074443980800040, NULL, 0, '{"content": "", "embeds": [{"description": "📖 **The Quiet Vault** begins, run by Gwen. Press **Join** to play.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800039:join", "style": 3, "label": "Join", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800039:tutorial", "style": 2, "label": "Tutorial", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800039:help", "style": 2, "label": "Help", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800039, 'm2', 2, 0, NULL, 1456074443980800045, NULL, 0, '{"content": "", "embeds": [{"description": "👋 **Wren** joins the story, played by Ann.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800039:board", "style": 2, "label": "Attention", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800039:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800039:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800039, 'm3', 3, 0, NULL, 1456074443980800048, NULL, 0, '{"content": "", "embeds": [{"description": "👋 **Maren** joins the story, played by Bob.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800039:board", "style": 2, "label": "Attention", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800039:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800039:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800039, 'm4', 4, 0, NULL, 1456074443980800050, NULL, 0, '{"content": "", "embeds": [{"description": "⚙️ The setting **deadline** is now **1 day**.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800039:board", "style": 2, "label": "Attention", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800039:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800039:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800051, 'm1', 1, 0, NULL, 1456074443980800052, NULL, 0, '{"content": "", "embeds": [{"description": "📖 **The Salt Gate** begins, run by Gwen. Press **Join** to play.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800051:join", "style": 3, "label": "Join", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800051:tutorial", "style": 2, "label": "Tutorial", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800051:help", "style": 2, "label": "Help", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800051, 'm2', 2, 0, NULL, 1456074443980800057, NULL, 0, '{"content": "", "embeds": [{"description": "👋 **Brannoch** joins the story, played by Ann.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800051:roll", "style": 1, "label": "Roll", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800051:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800051:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800051, 'm3', 3, 0, NULL, 1456074443980800060, NULL, 0, '{"content": "", "embeds": [{"description": "👋 **Sable** joins the story, played by Bob.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800051:roll", "style": 1, "label": "Roll", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800051:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800051:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800039, 'm5', 5, 0, NULL, 1456074443980800068, NULL, 0, '{"content": "", "embeds": [{"description": "📄 Dev asks the GM to accept a character that breaks the creation rules: Diver 8 is too high for depth 1, where the most is 2. Lower it, or put it under a more general skill.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800039:accept:1456074443980800065", "style": 3, "label": "GM: accept", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800039, 'm6', 6, 0, NULL, 1456074443980800078, NULL, 0, '{"content": "", "embeds": [{"description": "🎬 Scene: **The hall**", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800039:board", "style": 2, "label": "Attention", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800039:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800039:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800039, 'c3', 7, 0, NULL, 1456074443980800081, NULL, 0, '{"content": "<@1456074443980800035>", "embeds": [{"title": "🎯 Check", "description": "**Maren** attempts: *Read the runes*\n​\n⏳ Waiting for Maren\n⏰ Defaults are taken <t:1767312000:R>", "color": 14722342}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800039:bid:3", "style": 1, "label": "Bid", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800039:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800039:resolve:3:open0", "style": 2, "label": "GM: go on", "disabled": false}]}], "pings": [1456074443980800035]}');
INSERT INTO public.cards VALUES (1456074443980800039, 'tracker', 7, 2, NULL, 1456074443980800041, NULL, 0, '');
INSERT INTO public.cards VALUES (1456074443980800051, 'm4', 4, 0, NULL, NULL, 1767225670, 1, '{"content": "", "embeds": [{"description": "⚠️ **Sable**: **Succeed at a Cost**\n*Slip past the watch*\nEscalation ⚀ 1 + DEX 3 + 1 Hero Point = **5** · 3 points left\nNow: Escalation ⚁ 2 · Trouble ⚀ 1", "color": 15105570}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800051:roll", "style": 1, "label": "Roll", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800051:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800051:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800051, 'tracker', 4, 1, NULL, 1456074443980800053, NULL, 0, '');


--
-- Data for Name: drafts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.drafts VALUES (1456074443980800062, 1456074443980800039, 1456074443980800036, 1767225600, '{"text": "Whaler 9", "name": "Ahab", "player": [1456074443980800036, "Cat"], "reasons": "Whaler 9 is too high for depth 1, where the most is 2. Lower it, or put it under a more general skill."}');
INSERT INTO public.drafts VALUES (1456074443980800065, 1456074443980800039, 1456074443980800037, 1767225600, '{"text": "Diver 8", "name": "Nemo", "player": [1456074443980800037, "Dev"], "reasons": "Diver 8 is too high for depth 1, where the most is 2. Lower it, or put it under a more general skill."}');
INSERT INTO public.drafts VALUES (1456074443980800069, 1456074443980800039, 1456074443980800033, 1767225600, '{"route": "npc", "fields": {"name": "Guard", "count": "2", "seen": "Hidden", "skills": "Watching banana >"}}');
INSERT INTO public.drafts VALUES (1456074443980800071, 1456074443980800039, 1456074443980800034, 1767225600, '{"feat": "long-jump", "skill": "Climbing", "ap": 2, "target": null, "run_up": 5, "grams": 500}');
INSERT INTO public.drafts VALUES (1456074443980800074, 1456074443980800039, 1456074443980800034, 1767225600, '{"command": "log", "options": {"session": null}}');
INSERT INTO public.drafts VALUES (1456074443980800087, 1456074443980800039, 1456074443980800033, 1767225600, '{"route": "scene!", "fields": {"name": "The attic", "targets": "skylight"}, "moment": [3, 1, true]}');
INSERT INTO public.drafts VALUES (1456074443980800091, 1456074443980800039, 1456074443980800033, 1767225600, '{"route": "session-end", "fields": null, "moment": [3, 1, true]}');
INSERT INTO public.drafts VALUES (1456074695639040003, 1456074443980800051, 1456074443980800034, 1767225660, '{"action": "Force the gate"}');
INSERT INTO public.drafts VALUES (1456074695639040006, 1456074443980800051, 1456074443980800035, 1767225660, '{"command": "character delete", "options": {"character": 2}, "moment": [2, 1, true]}');


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.games VALUES (1456074443980800051, 1456074443980800029, 1456074443980800038, 1, 4, 1, NULL, NULL, '{"timers":{},"members":{"1456074443980800033":false,"1456074443980800034":false,"1456074443980800035":false}}', '\x7b227365617473223a7b2231223a7b226964223a312c22706572736f6e223a313435363037343434333938303830303033332c226e616d65223a224777656e222c22676d223a747275652c2270726573656e74223a747275652c22616374697665223a6e756c6c2c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d2c2232223a7b226964223a322c22706572736f6e223a313435363037343434333938303830303033342c226e616d65223a22416e6e222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a312c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d2c2233223a7b226964223a332c22706572736f6e223a313435363037343434333938303830303033352c226e616d65223a22426f62222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a322c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d7d2c226c6173745f6964223a322c22656e646564223a66616c73652c226c6f636b6564223a5b5d2c2272656f70656e6564223a5b5d2c22616374696e67223a6e756c6c7d', '\x780195924b6bc3301084ff4ad8b30a79f4e45b5fa4b9a450075a28c528b61a0b1429486b9a60fcdf3bab3c484fa51723cbd6cc37b3ea892d3b43454f6cf64c05ad5a332ab5e3d15cb32145eb03159341513229d9e0f1a2c8faeaf2cab1338aea56475db38949a426f2b04dfed7eb2de4e93e6aef43dd42317c7b13a9982ad21db7e1b84cad315c5d6d6c62e876388803ad6d1a03e72fed12bc7c0058e13be740c59ab365b97aa562a6e8e16599a5df1665b65f2c5754dc48805d489673026a74b47e03e5189cc3f1313e4fcfcce03a31977a8d6a2ec0503ff361f91b181bff047e7c7a3f023fdf65e00c8a6e7390bf8027834ce490d86c519149b5763a67933931235c2ea531ba71d6a3adf1a5aa8fec702c4a915028126fec80449114f789ce4d0cd52e582ff5de223957c9ee6186c60f89c45eaaafe47a40bcb175be4457283260c610a5c37c83ce6a3d8d7372340ee119d6503b4d0205208bcca41f861fc614ce84');
INSERT INTO public.games VALUES (1456074443980800039, 1456074443980800029, 1456074443980800032, 1, 7, 1, 1767290400, NULL, '{"timers":{"3":{"progress":"open0","length":86400,"due":1767312000.0,"remind":1767290400.0}},"members":{"1456074443980800033":false,"1456074443980800034":false,"1456074443980800035":true,"1456074443980800037":false}}', '\x7b227365617473223a7b2231223a7b226964223a312c22706572736f6e223a313435363037343434333938303830303033332c226e616d65223a224777656e222c22676d223a747275652c2270726573656e74223a747275652c22616374697665223a6e756c6c2c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d2c2232223a7b226964223a322c22706572736f6e223a313435363037343434333938303830303033342c226e616d65223a22416e6e222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a312c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d2c2233223a7b226964223a332c22706572736f6e223a313435363037343434333938303830303033352c226e616d65223a22426f62222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a322c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d2c2234223a7b226964223a342c22706572736f6e223a313435363037343434333938303830303033372c226e616d65223a22446576222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a6e756c6c2c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d7d2c226c6173745f6964223a332c22656e646564223a66616c73652c226c6f636b6564223a5b5d2c2272656f70656e6564223a5b5d2c22616374696e67223a6e756c6c7d', '\x7801ed574d8fdb3610fd2b06cf0eb0de8f60e35bba682fdd45d13a680f4560d01425724d912a45aeb335fcdffb86a6a4555b79e304412fbd18a44cbe791ccebc19ee59d0c148b6dcb3203f05b6641f949cfd1cb50cb35f793481cdd9e6992d1787396b65db6a673199336dd7fd34f828e74c28eeb908d2b704b6a01f5da4b596d730c07ef3d202cdedacf46c7939673c06e58ec3564919d62f3e54dec5069bb041e9a2c0ce65c94d0b3bd605a0d9680c18d136b2d46eb53130fcfb9e656bdf455f19eeb1dfc8276992c1868342a0651fe7ace6951619f530eff7ad82e426a861dff59c0dfb58077b0240f1c2edb4ad06889b114467e1048414d1ebf03c209c4be2de896d3b6c7f3b26d0c14f33780fd7d52f00c6f657af03dc692f623b134a9b62e0814b1f7c79c2baf06ec38316930c46f0d3407746d79b1357f17e30340df2a3d5a59c95ba52610435f6c90928400b57e340eb14a65df02ac4f7e50505e2a77537deb9680b04283eb7215a2b914139ee0bc98789e0ad4276dcc0b53a48dcd410f97d2227de5840e97b7198b3adb600603bc91b2431716a29dfaf306cdc8e72f26ace3cb715d20b195e6a2f814b19885cec58216bf89fda6209286ea227884c90080f13e376d80d9c7c66c2917f44dd347426928c21e97acaf7920725fdec918b2d12fb1fdc11942e524e67ee971866ee08adcc1dc4be3d77dc292f9eb815e42358845eed707a8c826c437f6d70fbc6718f13e38c2e70e8d0026a4022bac77f81fb4a9220d1c435d252801188c765638c7f48aab63681d3b074be7221901ed2d4f0b68faafd0120056e4d84a4d247894c714b974b532cb8242a24cc705896ca07924578322b33a2a013620cc7ca8c0f5fadcc0f4978cfd5e5ef8dac9378f71bc16510137644854b2674fd07380667ccc5609cbb3df689ed06456c56704f519941c6aa9a0c4c03dc937e0c7bcf26f080ec7d2187e71d7e65a46ca68c1f91a799af84725f52497f32c5cc404e22af9024bdd7c627efc0a7cddfcb4a8e8e7e2ec02af0b27c55bfa78880d83712ef5bf86452bcef4cdce0ff57b47b812559ffa0b4ffad767f505a6c67c2b8a03e5bbfff95fffffa3daddf0708f233ea4b8dc25c48133802a095811a13aa22f8c60b93caf3eddbeb8b54489ed0cf627509f9a7c5d428af1ba7531f7c8315856c825a0b8e6ee4d8c877bd48aafae8f2854bc51f654bdbc7e8d14d407c7873dc82b013e80ed0f6af790828dba091fb015ed7d1eae3598ec88516f410706509269eba056c5710c6f563aca91b8248385be519f23c289455aca2630b495d47d7a7f72d033d57144f67ebde292faa2a36523d4ebeb9ea2a1fe8b701a244545073c1253874a9d442e51e492829b6e93bbebe5940034a3c6d120ad54c0cb036bf97baea49d6af0e581a78bb2553f9ff5f7025337435331c38e96047b374e890bb66b0e1c935a59754a594e43eb5025d6b45b7d69770911a8a64ebef7cbfc4b48df5861a8454ce3e93053ca88bec87fee1972e702be1079cfddd3b79737d9b9a4b8e6723f535c7208027d346786a437d487ec90987fa9c27357f5e9b881b38f6891fa9b1497d4c76c15fe6d7cb73');


--
-- Data for Name: members; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.members VALUES (1456074443980800033, 1456074443980800051, 0);
INSERT INTO public.members VALUES (1456074443980800034, 1456074443980800051, 0);
INSERT INTO public.members VALUES (1456074443980800035, 1456074443980800051, 0);
INSERT INTO public.members VALUES (1456074443980800033, 1456074443980800039, 0);
INSERT INTO public.members VALUES (1456074443980800034, 1456074443980800039, 0);
INSERT INTO public.members VALUES (1456074443980800035, 1456074443980800039, 1);
INSERT INTO public.members VALUES (1456074443980800037, 1456074443980800039, 0);


--
-- Data for Name: meta; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.meta VALUES ('schema', '1');
INSERT INTO public.meta VALUES ('commands:1456074443980800000', 'bb3ddedab3ca4e7151b6110ecf8f66520212677fb6da35970721bd3bee5ffa43');


--
-- Data for Name: moves; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.moves VALUES (1456074443980800039, 1, '1456074443980800039', 1, 1767225600, 1, 'aside', 0, 1, '[{"kind":"began","to":[-1],"facts":{"title":{"text":"The Quiet Vault","by":1},"system":"delta","seat":{"text":"Gwen","by":1},"imported":false}}]');
INSERT INTO public.moves VALUES (1456074443980800039, 2, '1456074443980800043', 2, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Wren","by":2},"seat":{"text":"Ann","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800039, 3, '1456074443980800046', 3, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Maren","by":3},"seat":{"text":"Bob","by":3}}}]');
INSERT INTO public.moves VALUES (1456074443980800039, 4, '1456074443980800049', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"setting","to":[-1],"facts":{"name":"deadline","value":{"text":"1 day","by":0}}}]');
INSERT INTO public.moves VALUES (1456074443980800051, 1, '1456074443980800051', 1, 1767225600, 1, 'aside', 0, 1, '[{"kind":"began","to":[-1],"facts":{"title":{"text":"The Salt Gate","by":1},"system":"escalation","seat":{"text":"Gwen","by":1},"imported":false}}]');
INSERT INTO public.moves VALUES (1456074443980800051, 2, '1456074443980800055', 2, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Brannoch","by":2},"seat":{"text":"Ann","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800051, 3, '1456074443980800058', 3, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Sable","by":3},"seat":{"text":"Bob","by":3}}}]');
INSERT INTO public.moves VALUES (1456074443980800039, 5, 'offer:1456074443980800065', 4, 1767225600, 1, 'aside', 0, 1, '[{"kind":"offered","to":[-1],"facts":{"seat":{"text":"Dev","by":4},"draft":1456074443980800065,"reasons":{"text":"Diver 8 is too high for depth 1, where the most is 2. Lower it, or put it under a more general skill.","by":4}}}]');
INSERT INTO public.moves VALUES (1456074443980800039, 6, '1456074443980800076', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"scene_started","to":[-1],"facts":{"name":{"text":"The hall","by":1}}}]');
INSERT INTO public.moves VALUES (1456074443980800039, 7, '1456074443980800079', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"check","to":[-1],"facts":{"names":[{"text":"Maren","by":3}],"task":{"text":"Read the runes","by":1},"focus":null,"pace":"free","hearing":false,"skill":null},"card":3}]');
INSERT INTO public.moves VALUES (1456074443980800051, 4, 'draft:1456074695639040000', 3, 1767225660, 1, 'public', 0, 1, '[{"kind":"rolled","to":[-1],"facts":{"who":{"text":"Sable","by":3},"opposition":false,"action":{"text":"Slip past the watch","by":3},"stat":{"text":"DEX","by":0},"position":"daring","given":"daring","die":"escalation","face":1,"added":3,"points":1,"left":3,"total":5,"band":"cost","ands":0,"dice":{"escalation":2,"trouble":1}}}]');


--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: snapshots; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.snapshots VALUES (1456074443980800039, 2, 0, 1, '\x78013d90cd6ec4200c845f65e53387feed256f51a9ea3572c109ec1288c0b4bb8af2ee1d9a554fd8f0319ef1461a340a0d1ba9dc9406faf0727a6f41f4f4c92d2a19fabad3f0bc1baa526bc8098da190c6ff564b1343d67361ab522ac43a7daf2a0b049d4465c854510d69eecfb8631743c2dc274345be8523c8a9c5d8c16b88715c73480af80cc2c9aa7eb4bcd2700cf3a85efad7dc9283139b93eb6c37766905865f0df17a7c815d0b0ed64656657b053971ac30cdcbd252d0bf5487b20b16ae284f139c9476a4f561f6e3a52d7daaa198d3fce8de0ca92ff9e7b1202b3dd24689179c0971f0ce65961e64dbb115957ad486268862e19dda7f01b4a883c7');
INSERT INTO public.snapshots VALUES (1456074443980800039, 3, 0, 1, '\x7801b555b16edb3010fd1583b386246d3a784b33364b91a21d8a42a0a993c4982255f2182535fcef7d274b568cc22e3a74314899f7eef1eebde34eb165476abd534c2facd6ea4b4babcfd912afbeeaec58156af3aad6d7fb42254ac9068f4da1ac2f8f5b8e990a655a1db5618a49c0aee5c756e359af3b2450df2279a085c15354eb9b42e9cc6d382c534bc4e59b0f4d0cb94710025a5b55885cd7da25e4f18181e6b37360246192296dad7348fc7da7a66c1f736c9c8e8877f44c6e4cd86b506039f6a3509d6eac9950f7c531ee91493b6e97b8f7855ae2d40c7b01a0d55518ac6f1688db138839c3050832395a7e5d10fe95c44330dbb4847f382530c39f677087d2756f004ef33ffe1de0de4693d3cab4d6550b0f347da9e585ec26868d666bce3238813f0f74ef6cb7b9d08abb25d179904fded6b4aa6dd3f209d4694d2e4001da840e172a4799cee26da1ef9b2b11e24b39af87907d0581e273e2ec3dc14193ee2bd2cbc6e8d4c21db728ad6542a716e51f8d3cf2c601b1efd5be505beb01a006d23d4c2c9c92f8fd1d967d18c493ef0a15b56f602f38bcb691802b0e84176756708dfe653d8e80e226478198080ae165e3c28068e04c77161cfa996ddfcb9d64642ca63b527e20cd2dc5d593365b18fb0fee1065c8e2e989fb0d961377486be20e62ff9f3b7aaaab67ed8dd4081931af06dc1e2ba6c4c7b6a1ec9ba0236e8c3b06d69843d79806324477f88f756c4806926c424f5e04262011cdc61affc8a8dafa115c9675884d609679285ba7d35155bb3d402a74cdf038a50f2372d4ad3457b67222bd825f87c656e458a3808958842d2cf04d576e6e6fc4e014c6aa46a81c94215bf6c18e33f416342beab92d8d86920f8fc0ace3513178214c1885832b5bff942394088de9fe10027118280b4f46a999d1725098b4a4bb2e7b7bb8c701b9b2461e9150d760124569086f61caf22977e2241423f866dac19bdca22538255736248a9d67fca1306f6a8f23d2b5a90f63c5a67afd06cd8357b5');
INSERT INTO public.snapshots VALUES (1456074443980800039, 4, 0, 1, '\x7801ed574d6f1b3710fd2b02cf7b889dba28744b8cf4521b4521a339148540716797b4b8e4964b5a7104fdf7bcd94f2fda95ab04412fbd18e48af3e67138f3667c14d1444b627d14913e45b1160f9a56bf254371f5bb4c368a4cec9ec5faea9489869ac678874d268cdb8edb181265426919a48a141a06bbe23f266fcf3a59c181f818c801cd1f1c05b1bece844c51fb6ed968a2b87df1a10c3ed530828136790ecb75216d033fce47a0b9642d18b1197b6af6c65a38fee3287a6fef5328ad0cb0b7f444b675584b50887ceccf4c54b234aa473d65a3dd2692b4514f763f6462b21303ec19002d737f30ae9c206e661083873310a45230f17942b894c49d57fb6632ff714e60805f66f00ea1ab5e00ccfd6f5e07b83541a566a5b4b1f9c4038f3ec5f28c7715fc4e46a31619cce097816eada976679ee2dde46819e417670a5a15a6d47106358fc91928402b5fe142db364d87e4d5c8efeb379c889fb6c3fae093cb91a0f8dcc4e41ca182fabccf494e1b251b8deab841684d24bcd494f96321b7bc7180cbf7cd29137be300200e246b1431736ab8dedf6259fb03d7e4db4c04e94a94172abc308180cb15885a1c58a16ae467e3700414772930444f90094f1beb0fb0064e7f67c6a1bf92a96bbe134bc6547423e53b925153583d4ab54761ff8d3b92d227aee99efb35963d77a456cf1dc4be3f77bca9cc9fa4531c2378845e1d707bac2235717c36847de765c08d71471f2574e80a6ac0227ac46f518692589078e36b729c600c12f0d858e31796aabd6bc17959f850fa18590f796b653366d5f104901cafa662abd29d44b679cb8fcb5b1cb8662a2ccc08582f95f72c8b8864afccc8824188b19c2b333e7cb332dfb7c27ba92e7fb054b5e23d1a82cb2426a24345481674fd67040677ec9bc1bc7647ec33e6164d6c95cbc059d983cc55b575b00c70c7fa31d95e4ce01ed5fb420e2fbbfcc612d54bce3be465e61ba5fdd774d25f6dbeb29093244b14c918b5f9cd07f065f77754d2ecea97026ca22c8a57f57b8908887d27f1fe09315914ef5b9b76f8fd15edbec2915effa0b4ffad763f68a3f62b657dd4ff5abfff91fffffabdacdf2708f233fa4b85c69c938d1209d050e4c184bb08bec9dc0eed3960f0e58e230a483f1fe421795b7bd3cec03788734e75d45b2531897443fc3087b41d1f13bef26de347cb32ee31054c12101e597726483985c90023ff56c688960d0afd2c20ab2a39d3dda343ce8de27f027c518049e04901e61aa2b87d4c154f421008efca7e871a8f1a2d15a7f8ca8a78e21866f4aeb1bde89d38c25db7efa36dc7ebfbdd17f40c3598');
INSERT INTO public.snapshots VALUES (1456074443980800051, 2, 0, 1, '\x78014d8f416bc3300c85ff4a79671f3ad829b7d296ad971696400ba30435118bc1b38bad4243c87f9fb4d2b1cbc3929f3ee94d102f81514d10be0b2a34032f6a0ab2782361385c46542fb343e1527c8a5a38f8d8fe95926fecd00d94a913ce4551e61e8bf0b7e2b87414486cd218223e7e99073d531f7cd4d54bfd1012ed7ea26e3ed4b73eec5537db93ea6edf58e77da57adcd5383b0c9c537b4d3edaccab03495bfc5d9729662cb0f5c66bed7485f7befb0df8ef140b2139dd2e16ddd23d6913968f464e21285dc7f57e7b4df3fc03abf360ca');
INSERT INTO public.snapshots VALUES (1456074443980800051, 3, 0, 1, '\x78014d914d6bc3300c86ff4ad1d983b6dbc9b77db1f5d2c15ad8608ca0c65a6370ed622bac25e4bf4f7258e9c5d8c67a1f3dd600ec3910d801984e0c16b61dcd361878f6824c60607706bb180d142ac5a72807033e369723e79e0cb41d666c9972d1a8852eded5b7110f120f0f19634c6d2789e9375206bb34803d7769da968e889bab8b7d4efd510aa5a0f3ce91907f301461c5248dd9d887205d3172456eb6ef606f0d3cbead6bf4c76a53f1abf516ec8d0a1c53f15c0dc061f6712fc9398520e5f35105cf85e920442a2d06ac4f559b59de56862374c14781cf2fe42f50f2c435f0f4fc297b65cacdebbdacdac7b728504ecd31f9a8ddde893937c59f042602e7028a5793467f5bc29d6feb4cae5ad17f67f9939d4e6bf299d2069857e3a5044bcebf92cc04abdc308e7f266d9842');
INSERT INTO public.snapshots VALUES (1456074443980800039, 6, 0, 1, '\x7801ed574d6f1b3710fd2b02cf7bb09d3808744b8de6521b45a1203d148540716797b4b8e4864b5a7105fdf7bed94f2f9a95ab16412fbd18e48af3e60d39f3667c14d1444b627d1491be46b1169f34ad7e4986e2eab34c368a4cec9ec5fafa9489869ac678874d268cdb8edb181265426919a48a141a06bbe63f266fcf3a59c181f83590039a3f380a627d930999a2f6ddb2d14471fbe243197caa6104036df21c96eb42da067e9c8f4073c95a306233f6d4ec8db570fcdb51f4de7e48a1b432c0ded213d9d6612d4121f2b1df3351c9d2a81ef5948d769b48d2463dd9bdcdc4642706d833005ae6fe605c3941dcce20060f672048a560e2f3847029897baff6cd64fe6e4e60805f66f0015757bd0098fbdfbc0e7067824acd4a6963f389071e7dbacb33de55f03b198d5a6430835f06bab3a6da9d798a0f93a365909f9c2968559852c719d4fc4ece40015af90a016ddb341d925723bf6fae3811bf6e87f5c127972341f1b989c9394205f5799f939c364a361ad5718bab3591f05253e68f85dcf2c6012edfab5326f6c601401c48d62862e6d470bdbfc1b2f607aec9379908d295282f5478610201972b10b538b042d5c83f8cc31150dca5c0103d41263c6dac3fc01a387dcc8c435f92a96b8e8925632aba91f23dc9a829ac1ea5daa3b0ffc21d49e913d774cffd06cb9e3b52abe70e62df9f3bde54e64fd229be2378845e1d103d56919a383e1bae7de76540c488d147091dba861ab0881ef15b94a1241624def89a1c271883043c36d6f885a56aef5a705e163e943e46d643de5ad98c59753c0124c7aba9d8aa7427916ddef2e3f216076e980a0b332eac97ca079645dc64afccc8824188b19c2b333efc6b657e6885f7525dfed152d58af768082e9398880e1557b2a0eb1f713188b16f06f3da1db1cf985b34b1552e0367650f3257d5d6c132c03debc7647b31810754ef0b39bc2cf88d25aa979c77c8cbcc374afb7fd2497fb6f9ca424e922c5124e3adcd231fc097dddf5349b3d02f05d8445914afeaf7121110fb4ee2fd1e77b228de7736edf0fb2bda7d8d23bdfe4169ff5bedfea48ddaaf94f551ff6dfdfe26fffff57b59bf4f10e467f4970a8d39271b2512a0a1c8830977117c93b96ddbf3fb776fafda46f2847916a70bc83f1fe641795b7bd3cec1b73891531df556494c23dd203fcc226dd7c794af7cdbfcd1b68c7b4c01d304c447d69d09d24e613ac0d8bf9531a26d83463f0fc8aa4ace74b174c8b951fc8f802f0a30093c2dc05c4318b78fa9e2690822e15dd9ef50e751a3ade21487ad88a78e614eef9adb8bfe8923dc79fb5eda76bdbee7fd09442d366a');
INSERT INTO public.snapshots VALUES (1456074443980800039, 7, 0, 1, '\x7801ed574d6fdb3810fd2b06cf3a24695314be7583f6d2048b858bf6b058183435121953a44a917153c3ff7ddfc8fa88d0caa95b147bd98b41da9c376fc89937e3bd88265a12cbbd88f4258aa5f8a069f1573214171f65b2516462f3289697874c34d434c63b6c3261dc7ad8c69028134acb2055a4d030d8257f98bc3deb640507e253200734bf7314c4f22a133245ed8fcb4613c5f5932fcae0530d23186893e7b05c16d236f0e37c049a4bd682119bb1a7666bac85e3bff7a2f3f6470aa59501f6961ec8b60e6b090a918ffd93894a964675a8876cb05b459236ead1ee6526463bd1c39e00d032f73be3ca11e27a02d17b3801412a05131f47847349dc7ab56d46f35753023dfc3c8337b8baea09c0d4ffea79801b13546a164a1b9b8f3cf0e8e35d9ef0ae82dfc868d42c8309fc3cd08d35d5e6c453bc191dcd83bc77a6a045614a1d2750d33b39010568e52b04b46ed3b44f5e8dfcbebae044fcb2eed73b9f5c8e04c5d74d4cce112aa8cbfb9ce4b851b2d1a88e6b5cad8984971a337f28e496370e70f95e1c32b1350e006247b2461133a786ebfd0596b5df714dbec84490ae4479a1c20b1308b85c81a8c59e15aa467e350e474071930243740499f0b8b17e076be07431330e7d4ea6ae3926968cb1e806cab724a3a6b0b8976a8bc2fe863b92d227aee98efb15961d77a456c71dc47e3f77bca9cc1fa4537c47f008bdda217aac22357178365cfbc6cb808811a38f123a7409356011dde3b72843492c48bcf135394e300609786cacf10b4bd5d6b5e0bc2c7c287d8cac87bcb5b219b26a7f00488e5753b155e9a344b679cb8fcb5b1cb8622a2cccb8b04e2aef581671939d32230b7a21c672aaccf8e29795f9ae15de7375f9ada5aa15efc1105c46311147545cc98caebfc3c520c6ae194c6b77c03e616ed1c416b90c9c951dc854555b07f300b7ac1fa3edd904ee50bd4fe4f0bce05796a89e737e449e67be52daff4c27fdd3e60b0b3949b244910cb7368dbc079f777f4b254d423f17601565513cabdf734440ec3789f76bdcc9ac78dfd8b4c1efcf68f7258e74fa07a5fd6fb5fb83366abb50d647fdc3fafd5dfeffebf7bc7e1f20c88fe82f151a734e364a244043910713ee22f84ee6b66dcfaf5fbdbc681bc903e6599c2e20ff7c9807e575ed4d3b075fe3444e75d46b25318d1c07f97e1669bb3ea67ce5dbe68fb665dc7d0a9826203eb23e9a20ed14a6038cfd6b1923da366874f380acaae4cc319623726e14ff11f045012681a705986b08e3fa3e553c0d4124bc2bbb1dea3c6ab4559ce2b015f1d4d1cfe9c3c8c07f57b46c63ebffa73ce9aa30e47edc75d8b617769df05fff4e3cc6');
INSERT INTO public.snapshots VALUES (1456074443980800051, 4, 0, 1, '\x780195924b6bc3301084ff4ad8b30a79f4e45b5fb4b9a450075a28c56c6c3516285290d634c6e4bf77a4d4213d955e84245b33dfceee4062c46a2a06127d102a68ddea49c956268f2c9a146d7a2a66474551c768bcc3419171d5f928a1d38aea9603d7a2434c52b3b49826ffeb780779ba0dec9caf5b28fa2fa703157345dc49eb4fdbd86a2dd5c5c536f86e8f8778d09aa6d170fe641be1e53cc00ad7590b2a61c996e5fa858a85a2bbe755967e5d96d97eb95a5371950ad8fb682457400d07e3b6500ede5a3c9fe2f37c6406d70f73c91b44730686fac887ed6f605cfc13f8fee1ed04fc7493813328b2cd85fc0d9c3ad247d13b44a463cd96736da94f22282e87d2686eac71486b7a8eea3d3b9c8252942814256fdc8044510aee0399ebe0abbd372ec57b8dcaa58ae6003324de474af629fa2a8d07c41b53e721ba404983226862ca304fd0a836d034578ec421bcc00ab5b1131825ce3d198ec76fc4f8ce82');


--
-- Name: cards cards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_pkey PRIMARY KEY (game, name);


--
-- Name: drafts drafts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_pkey PRIMARY KEY (id);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


--
-- Name: members members_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (game, person);


--
-- Name: meta meta_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meta
    ADD CONSTRAINT meta_pkey PRIMARY KEY (name);


--
-- Name: moves moves_game_cause_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_game_cause_key UNIQUE (game, cause);


--
-- Name: moves moves_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game, seq);


--
-- Name: people people_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (person);


--
-- Name: snapshots snapshots_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (game, seq);


--
-- Name: cards_retry; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX cards_retry ON public.cards USING btree (retry) WHERE (retry IS NOT NULL);


--
-- Name: drafts_game; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX drafts_game ON public.drafts USING btree (game);


--
-- Name: games_channel; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_channel ON public.games USING btree (channel);


--
-- Name: games_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_due ON public.games USING btree (due) WHERE (due IS NOT NULL);


--
-- Name: games_guild; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_guild ON public.games USING btree (guild);


--
-- Name: games_open; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX games_open ON public.games USING btree (channel) WHERE (open = 1);


--
-- Name: games_orphaned; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_orphaned ON public.games USING btree (orphaned) WHERE (orphaned IS NOT NULL);


--
-- Name: members_person; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX members_person ON public.members USING btree (person);


--
-- Name: cards cards_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: drafts drafts_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: members members_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: moves moves_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: snapshots snapshots_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--

