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

INSERT INTO public.cards VALUES (1456074443980800040, 'm1', 1, 0, NULL, 1456074443980800041, NULL, 0, '{"content": "", "embeds": [{"description": "📖 **Delta** begins, run by Gwen. Press **Join** to play.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800040:join", "style": 3, "label": "Join", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800040:tutorial", "style": 2, "label": "Tutorial", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800040:help", "style": 2, "label": "Help", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800040, 'm2', 2, 0, NULL, 1456074443980800046, NULL, 0, '{"content": "", "embeds": [{"description": "👋 **Wren** joins the story, played by Ann.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800040:board", "style": 2, "label": "Attention", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800040:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800040:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800040, 'm3', 3, 0, NULL, 1456074443980800049, NULL, 0, '{"content": "", "embeds": [{"description": "👋 **Maren** joins the story, played by Bob.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800040:board", "style": 2, "label": "Attention", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800040:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800040:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800040, 'c3', 6, 0, NULL, 1456074443980800052, NULL, 0, '{"content": "", "embeds": [{"title": "🎯 Check", "description": "**Wren** and **Maren** attempt: *Open the vault*\n❌ **Wren**: **Narrow failure**\n↳ Locks 6 + 4 AP = **10** vs 11 · SI −1\n❌ **Maren**: **Utter failure**\n↳ Fire 4 + 3 AP = **7** vs 11 · SI −4", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800040:luck:3", "style": 3, "label": "Call on luck", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800040:board", "style": 2, "label": "Attention", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800040:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800040:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800040, 'c4', 8, 0, NULL, 1456074443980800059, NULL, 0, '{"content": "", "embeds": [{"title": "🤼 Contest", "description": "**Wren** and **Maren** face off: *Grab the key*\n​\n🔒 Sealed: Wren\n⏳ Waiting for Maren", "color": 14722342}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800040:bid:4", "style": 1, "label": "Bid", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800040:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800040:resolve:4:open0", "style": 2, "label": "GM: go on", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800040, 'tracker', 8, 1, NULL, 1456074443980800042, NULL, 0, '');
INSERT INTO public.cards VALUES (1456074443980800062, 'm1', 1, 0, NULL, 1456074443980800063, NULL, 0, '{"content": "", "embeds": [{"description": "📖 **Escalation** begins, run by Gwen. Press **Join** to play.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800062:join", "style": 3, "label": "Join", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800062:tutorial", "style": 2, "label": "Tutorial", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800062:help", "style": 2, "label": "Help", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800062, 'm2', 2, 0, NULL, 1456074443980800068, NULL, 0, '{"content": "", "embeds": [{"description": "👋 **Brannoch** joins the story, played by Ann.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800062:roll", "style": 1, "label": "Roll", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800062:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800062:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800062, 'm3', 3, 0, NULL, 1456074443980800071, NULL, 0, '{"content": "", "embeds": [{"description": "👋 **Sable** joins the story, played by Bob.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800062:roll", "style": 1, "label": "Roll", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800062:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800062:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800062, 'm4', 4, 0, NULL, 1456074443980800073, NULL, 0, '{"content": "", "embeds": [{"description": "⚠️ **Brannoch**: **Succeed at a Cost**\n*Force the gate*\nEscalation ⚀ 1 + STR 3 + 1 Hero Point = **5** · 3 points left\nNow: Escalation ⚁ 2 · Trouble ⚀ 1", "color": 15105570}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800062:roll", "style": 1, "label": "Roll", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800062:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800062:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800062, 'c3', 5, 0, NULL, 1456074443980800075, NULL, 0, '{"content": "<@1456074443980800035>", "embeds": [{"title": "🎲 Call for a roll", "description": "The GM calls on **Sable** to roll **DEX**.\n​\n⏳ Waiting for Sable", "color": 14722342}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800062:roll", "style": 1, "label": "Roll", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800062:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800062:resolve:3:open0", "style": 2, "label": "GM: go on", "disabled": false}]}], "pings": [1456074443980800035]}');
INSERT INTO public.cards VALUES (1456074443980800062, 'tracker', 5, 1, NULL, 1456074443980800064, NULL, 0, '');
INSERT INTO public.cards VALUES (1456074443980800078, 'm1', 1, 0, NULL, 1456074443980800079, NULL, 0, '{"content": "", "embeds": [{"description": "📖 **Delta** begins, run by Gwen. Press **Join** to play.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800078:join", "style": 3, "label": "Join", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800078:tutorial", "style": 2, "label": "Tutorial", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800078:help", "style": 2, "label": "Help", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800078, 'tracker', 12, 1, NULL, 1456074443980800080, NULL, 0, '');
INSERT INTO public.cards VALUES (1456074443980800078, 'm2', 2, 0, NULL, 1456074443980800084, NULL, 0, '{"content": "", "embeds": [{"description": "👋 **Wren** joins the story, played by Ann.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800078:board", "style": 2, "label": "Attention", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800078:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800078:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800078, 'm3', 3, 0, NULL, 1456074443980800087, NULL, 0, '{"content": "", "embeds": [{"description": "👋 **Maren** joins the story, played by Bob.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800078:board", "style": 2, "label": "Attention", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800078:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800078:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800078, 'm4', 4, 0, NULL, 1456074443980800090, NULL, 0, '{"content": "", "embeds": [{"description": "**Guard** enters the story.", "color": 5793266}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800078:board", "style": 2, "label": "Attention", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800078:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800078:gm", "style": 2, "label": "GM", "disabled": false}]}], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800078, 'c4', 9, 0, NULL, 1456074443980800093, NULL, 0, '{"content": "", "embeds": [{"title": "⚔️ Round 1", "description": "A fight begins, at 5 m.\n⚔️ **Wren** hits **Guard**: **3 damage**\n↳ Knife fighting 4+4 = 8 vs 3+3 = 6\n↳ Knife 3 + SI 2 − armour 2\n⚔️ **Maren** hits **Guard**: **7 damage**\n↳ Staff fighting 4+4 = 8 vs 0, unwatched\n↳ Club 1 + SI 8 − armour 2\n🛡️ **Guard** misses **Wren**\n↳ Spear fighting 3+3 = 6 vs 4+4 = 8", "color": 5793266}], "components": [], "pings": []}');
INSERT INTO public.cards VALUES (1456074443980800078, 'c5', 12, 0, NULL, 1456074443980800101, NULL, 0, '{"content": "", "embeds": [{"title": "⚔️ Round 2", "description": "Last round: Guard −10\n❤️ Wren 20/20 and Maren 20/20\nNPCs: 1 badly hurt\n​\n🔒 Sealed: Wren and GM\n⏳ Waiting for Maren", "color": 14722342}], "components": [{"type": 1, "components": [{"type": 2, "custom_id": "d1:1456074443980800078:plan:5", "style": 1, "label": "Plan", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800078:plan-again:5", "style": 2, "label": "Same again", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800078:you", "style": 2, "label": "For you", "disabled": false}, {"type": 2, "custom_id": "d1:1456074443980800078:resolve:5:open0", "style": 2, "label": "GM: go on", "disabled": false}]}], "pings": []}');


--
-- Data for Name: drafts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.games VALUES (1456074443980800040, 1456074443980800029, 1456074443980800032, 1, 8, 1, NULL, NULL, '{"timers":{"4":{"progress":"open0","length":0,"due":null,"remind":null}},"members":{"1456074443980800033":false,"1456074443980800034":true,"1456074443980800035":true}}', '\x7b227365617473223a7b2231223a7b226964223a312c22706572736f6e223a313435363037343434333938303830303033332c226e616d65223a224777656e222c22676d223a747275652c2270726573656e74223a747275652c22616374697665223a6e756c6c2c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d2c2232223a7b226964223a322c22706572736f6e223a313435363037343434333938303830303033342c226e616d65223a22416e6e222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a312c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d2c2233223a7b226964223a332c22706572736f6e223a313435363037343434333938303830303033352c226e616d65223a22426f62222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a322c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d7d2c226c6173745f6964223a342c22656e646564223a66616c73652c226c6f636b6564223a5b5d2c2272656f70656e6564223a5b5d2c22616374696e67223a6e756c6c7d', '\x7801dd574d8fdb3610fd2b06cf2e107bbd45e15bbafd3874173db8400f41608c294ae29a22558a8ab335fcdffb86a6240b89bc71dba0402f862473de0c87336f1e8f22e86094581f45501f83588b1f940924e662f722d66f4e73d1a8a6d1ce8af5622eb4ddf6afc1b76a2e64499e6450be618805ffe82caeb5540156fcee95059a3b58e5c57a3917d486d29d1f9b52a9b0bdf85078d7d6308241a9b30c96eb9c4c033fd605a0d9d61844c466eca9d96b63e0f8dd51246fdfb7be30e4616fd40765a2c39a1042e065efe7a2a242cb847a9af7769ba0c88472b05bcdc560273ad82b002565eea06d3140dc8f203a0f5720946cbd0e2f03c2ad413c3ab96f06f36fc70174f0d311bc45eaaa0b80b1ffcdeb000fdacbb699c9529b6c8803873ee4f28a77e9dd8e829693118ce0a7811e8cae76578ee2ede0681ae417ab7335cb75518611d4382757a0002d5d850d6d639976c55ba2be976fb8103f6ebbe7836b6d8602c5e726b4d62a7450aafb4cd1f022a929d11df748ad0e0a2735547edfbe316e2ce8da77af2d00c441518d26e6981aeef23b3cd6eec03d7937179e6c81f64287e7da2be07207a217bba8d035f4a7b658821077ad67881420073cbc1877803570d29e1947fdd1eabae63d31650c4dd787fca82894cacf9e49eed1d89fc48ea2742df7748a7d89c7143b4a2bc58ec0be7eec3853ca3e90959c2378045f1db07b3c05d584618b62e7c863c3d8a20b041a5a800c98438f272c255f28e6237e71b5b25c5f8ce171d678c63fef56f0b4b7119c592b77be7021301ff2aba1a6afaae30928194e4d86c8d2678a8c75cb87cbaf58b0e458989891b044954f4c8bc8646266544147c4781c33333efc63667e8ac47b2b2fff685415c9bb37442c039988332a5232c1eb3f2131d8631a06e3deedb1af981b0cb159469eab32818c59353a98067864fe186c6f0ee009dd7b4187b76d7e6394aaa79c9f91a723dfc8d2fd9d49faabc9660674d2528126e9b336de79073eedfe51156ab4f55b013681f2fc55fe9e0a04817d25f2fe0e399924ef07d3eef0ff2bdcbdc092c47f60daff96bb7f2bb5dccfa471a1fc62fefe6cfcff2ffebe4301fd7bfc7d0221bf60be5418cc5992e78d0a2c4c788ce01b65a61bcf1ec297478ec841fda8943889b7b5d35103df23cf99aa43b99504257216f19d0e89131f0a5fba38f831b3b47d6e3d2e02201eaacf262839096500c9bfa51030b21142d2025455add5e7397446ceb4e44b80cb7344e25929c0bc04296e9fdb8a951008c2d922bda1c74389918a55bc65a95871741afd3cd82e862796f0d48d195875f30d104d00f5b0538c56780d0e5a9485525242d81c9bc57ff0fd9b058e2ac71526e2f06cc40356a7db50babe70472e59baa4cfddf0e4ef772720046af61c43faff674fbb1944cd6caf58cff332de52ee208f3b255853cc4dee158fa852918f42a0d3557cb7e9e7b78c7262c59e3eddc6edae6d5bed581da018be380a2456672939fdad2f9e27ef712d64946584cb22cb99b40b24369a20ee1dcb8f7467c3f2eeae72a0589747b65faf58cc34d26168a7bb5e452f5bd34ae4b6138f17be513dc977a494577ca7cbe315f4f7ec3e4aa794f8bf0049ecee7a');
INSERT INTO public.games VALUES (1456074443980800062, 1456074443980800029, 1456074443980800038, 1, 5, 1, NULL, NULL, '{"timers":{"3":{"progress":"open0","length":0,"due":null,"remind":null}},"members":{"1456074443980800033":false,"1456074443980800034":false,"1456074443980800035":true}}', '\x7b227365617473223a7b2231223a7b226964223a312c22706572736f6e223a313435363037343434333938303830303033332c226e616d65223a224777656e222c22676d223a747275652c2270726573656e74223a747275652c22616374697665223a6e756c6c2c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d2c2232223a7b226964223a322c22706572736f6e223a313435363037343434333938303830303033342c226e616d65223a22416e6e222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a312c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d2c2233223a7b226964223a332c22706572736f6e223a313435363037343434333938303830303033352c226e616d65223a22426f62222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a322c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d7d2c226c6173745f6964223a332c22656e646564223a66616c73652c226c6f636b6564223a5b5d2c2272656f70656e6564223a5b5d2c22616374696e67223a6e756c6c7d', '\x780195924b4feb301085ffcbac8dd407abec2e0f896eb8d22dd24542283289692c8c5dd9534115e5bf7366d294c206b1a9dc717ce6cc37a727f61c1c553db17b67aae8ba343658f62992a1a73d55b3c15071a548a59a1bf2b13efee5bc73869ace66dbb0cb4574e6f2e35bfd36da5768d345b631a6a683627a8b2e53b5306477dca5f1583ae7b83e296c72da6df1100f3adfb60e9d9f6d28e815134331ee42802bb6ac2dd777ffa85a1abafc7babd2ff576b6dbfbabda3ea6c8e01b6a9789da9a2d6661f3750ce29043c97ebc5e419be0e9ed7f6095c8e86a13ef9c3f1ab61147e69f8eafa7e347cf3470dab51b0d5417e323c1b6423fbc2ee1588dce9be8a63c6700aa575b60d3e82d6ec88ea413b8ca00c890b43d21b15383124e01ec1dce5546f938f82f71c93735dfc3b9a81f8be90b417f4b5c6c350eb1b4dd0891559306389c250094f6a3dcd74721007b625e4a1366d0251b2ba935e6ec614096db61bc850da2208d04d01e97ae8e9c5471cc89617d76a1dd5b339fc3f238dca40768903be3da47bdaaa385f0ef85406915687fb11c914fbcfd448e060b4b1191df5a13052edc551e500f4dbab61f8004f2b0d80');
INSERT INTO public.games VALUES (1456074443980800078, 1456074443980800029, 1456074443980800039, 1, 12, 1, NULL, NULL, '{"timers":{"5":{"progress":"open0","length":0,"due":null,"remind":null}},"members":{"1456074443980800033":true,"1456074443980800034":true,"1456074443980800035":true}}', '\x7b227365617473223a7b2231223a7b226964223a312c22706572736f6e223a313435363037343434333938303830303033332c226e616d65223a224777656e222c22676d223a747275652c2270726573656e74223a747275652c22616374697665223a6e756c6c2c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d2c2232223a7b226964223a322c22706572736f6e223a313435363037343434333938303830303033342c226e616d65223a22416e6e222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a312c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d2c2233223a7b226964223a332c22706572736f6e223a313435363037343434333938303830303033352c226e616d65223a22426f62222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a322c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73657d7d2c226c6173745f6964223a352c22656e646564223a66616c73652c226c6f636b6564223a5b5d2c2272656f70656e6564223a5b5d2c22616374696e67223a6e756c6c7d', '\x7801ed584d6fe33610fd2b06cf2e10e7a3687ddb4ddb3d6c821e5ca087c5c2a0294a624c8b5a8a8c3735fcdffb8622250b8d9cd8dda005da8b21c99cc799e17cf0cd8e39e5b464f31d73f2ab6373f693d48eb3295b3db1f9c57eca1ad934ca546c3e9b32552dbb5767bd9c325172cb8593b6218819fda82cacadf806b0ec772b2ba0996d252d9b5f4e19f7ae34ed63534ae996071f0a6b7c0d2108942acb2039cfb96eb04f651cd02aaf35342231daa9592badb1f1a71d8bbbbdf7b6d0dc425ecb47a9c38635870a8e967d9eb20d2f9488a8fb6927b770926b57f672d753d6cbb1047b04a0e499d9aaaae8216e0610698723105278abdc538f70aa127746ac9b5efcfba102097e5c837770dde60060b8ffe265805b65856f26a2543aebf5c0a1f7be3cb2bbb066c59d12a31a0ce0c7816eb5daac8e1cc5bb7ea371908f95cae5245745e90650439f1c8102b4301b18b40c619a82b7447c5f5e50207e5da6e7adf1558600c5e7c6f9aa92c8a018f799e4fd8be04d89ecb8816b959338a93ef2bbf40d7a63414adfb5aa00c0b692d74862d2a9a12cbfc2636db69493575366795520bd90e1b9b212b89481c8c5a415b286ffa12a2c818a2b6f09222a480af72fda6c210d9c6833e1c82f5ed535d94425a34fba4ee53bc95d29ede4818b3512fb2fba23288da79c8eba5fe231ea8ed08aba43b1b7d71d67cab3475e09f2117644bddac27a3c39d9b8de44b632dcc26098681c47199aa118500ddd3171c5e6d77b08705b48aa4a3bbc985a561465846471e278c63f9faeb1dfba0a5b50edca8d2d8c735415e955f3a68baddd1e2819ce4eb850abdb4219a2978e985ccd373856e4612830996a1c9991a2b2f1b6b6aa39083caeb0be85a9350faaa3ce0770c69dc351e1145a23800babba336f85b63cd45cb24e7b2c6e9d441da6fd1fb11c122bbee6aa524d197c10020b620d4a7272696b2d197296129dd7cf54a5357899f370f0e4fc4ce612feeb3fd1015c9282d4fe1096b121dd53f3816f62ff43aea57687c761ffc387bfddffee437b3bb5fbfdace526b4c84e10baf4259bb5a8b07aa47bfe82c0838db1e50e2b64877d445ce3aa30c9109a3dc8b077850dc601eea84af7b2272b708f1a79d0744e337ea1a5acc7366f91c7355f88d29c735ff95567136465e179815234e2fa043ebefd9d2ce4c0f4a1eb5e0658389ee72f76c9311c28f6462df207f864b445de6abfc2ff2f74c81996c42e837ef6cf76c8df4a25d613a18d2b5fdd259fd5ffff2ef9c65db26d6ea975c53b1275ea7f7befc2b5a4ed5da87eb1777df07489e97a176227f52ebae00db81b3ea4de95a4ce237049fa44fa564b6e9f2943c34ade628f57c38f28e4b8814cb6dc89032a781ac807f54818c666c489bbca3ce040ec794d8e94c3199cff1c63a0efafa10c17d064b41e2ec87b58f04241bcc6925810d1266241845d6f7fedee78fa7f8a32e0682365c0580541a8aa076f319481f3056e9a97fb74ff3e4e227e44587d5b12919b70e7f8e61c8278dd802b270e11ecbd82bd675edfcf28c7d43d4774a1d3385f97575109c0374f209444d9b2388f6ba423c244878d6f3cd3898f5b4cba8863b21cd3b1a4f6b2362a10b01b8451266b572e05c7e8a19ddaa5c143a0f818e90913983e486a0a32c41baf5b11d476815100667ccb5679a8101b1bdf6c7ca55a56d822678a482533790e4d2c8d06205ee27ebe7cf01b1a7de0104d55c43784b22bc1a1b18a4c1692460c6928d7b6d2039e8c2544b363b807724bab8311a97bc104305b1a6604520d259cc12c8a06257112d22ea7eff8faddec330a183865706be537ab38a52c3dd808496d4bacebea4e6a4f542a49e58c831261b3d9c5fe335e4560fd377b801e60151bb8f890cbaa8c26aed1875fbcf4782352b9d2c664ea8084e752070a9c28719f72b01363154c4fbb29cd7eff27e312215a');


--
-- Data for Name: members; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.members VALUES (1456074443980800033, 1456074443980800040, 0);
INSERT INTO public.members VALUES (1456074443980800034, 1456074443980800040, 1);
INSERT INTO public.members VALUES (1456074443980800035, 1456074443980800040, 1);
INSERT INTO public.members VALUES (1456074443980800033, 1456074443980800062, 0);
INSERT INTO public.members VALUES (1456074443980800034, 1456074443980800062, 0);
INSERT INTO public.members VALUES (1456074443980800035, 1456074443980800062, 1);
INSERT INTO public.members VALUES (1456074443980800033, 1456074443980800078, 1);
INSERT INTO public.members VALUES (1456074443980800034, 1456074443980800078, 1);
INSERT INTO public.members VALUES (1456074443980800035, 1456074443980800078, 1);


--
-- Data for Name: meta; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.meta VALUES ('schema', '1');
INSERT INTO public.meta VALUES ('commands:1456074443980800000', 'bb3ddedab3ca4e7151b6110ecf8f66520212677fb6da35970721bd3bee5ffa43');


--
-- Data for Name: moves; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.moves VALUES (1456074443980800040, 1, '1456074443980800040', 1, 1767225600, 1, 'aside', 0, 1, '[{"kind":"began","to":[-1],"facts":{"title":{"text":"Delta","by":0},"system":"delta","seat":{"text":"Gwen","by":1},"imported":false}}]');
INSERT INTO public.moves VALUES (1456074443980800040, 2, '1456074443980800044', 2, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Wren","by":2},"seat":{"text":"Ann","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800040, 3, '1456074443980800047', 3, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Maren","by":3},"seat":{"text":"Bob","by":3}}}]');
INSERT INTO public.moves VALUES (1456074443980800040, 4, '1456074443980800050', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"check","to":[-1],"facts":{"names":[{"text":"Wren","by":2},{"text":"Maren","by":3}],"task":{"text":"Open the vault","by":1},"focus":null,"pace":"free","hearing":false,"skill":null},"card":3}]');
INSERT INTO public.moves VALUES (1456074443980800040, 5, '1456074443980800053', 2, 1767225600, 1, 'private', 0, 1, '[{"kind":"sealed","to":[-1],"facts":{"who":{"text":"Wren","by":2}}},{"kind":"bid","to":[2],"facts":{"who":{"text":"Wren","by":2},"ap":4,"skill":{"text":"Locks","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800040, 6, '1456074443980800055', 3, 1767225600, 1, 'public', 0, 1, '[{"kind":"sealed","to":[-1],"facts":{"who":{"text":"Maren","by":3}}},{"kind":"bid","to":[3],"facts":{"who":{"text":"Maren","by":3},"ap":3,"skill":{"text":"Fire","by":3}}},{"kind":"lifted","to":[-1],"facts":{},"card":3},{"kind":"checked","to":[-1],"facts":{"who":{"text":"Wren","by":2},"band":"near","research":false,"score":{"skill":{"text":"Locks","by":2},"level":6,"ap":4,"dice":[],"luck":0,"tested":true},"number":11,"si":-1},"card":3},{"kind":"checked","to":[-1],"facts":{"who":{"text":"Maren","by":3},"band":"utter","research":false,"score":{"skill":{"text":"Fire","by":3},"level":4,"ap":3,"dice":[],"luck":0,"tested":true},"number":11,"si":-4},"card":3}]');
INSERT INTO public.moves VALUES (1456074443980800040, 7, '1456074443980800057', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"contest","to":[-1],"facts":{"names":[{"text":"Wren","by":2},{"text":"Maren","by":3}],"task":{"text":"Grab the key","by":1},"focus":null,"pace":"free","hearing":false,"skill":null},"card":4}]');
INSERT INTO public.moves VALUES (1456074443980800040, 8, '1456074443980800060', 2, 1767225600, 1, 'private', 0, 1, '[{"kind":"sealed","to":[-1],"facts":{"who":{"text":"Wren","by":2}}},{"kind":"bid","to":[2],"facts":{"who":{"text":"Wren","by":2},"ap":4,"skill":{"text":"Locks","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800062, 1, '1456074443980800062', 1, 1767225600, 1, 'aside', 0, 1, '[{"kind":"began","to":[-1],"facts":{"title":{"text":"Escalation","by":0},"system":"escalation","seat":{"text":"Gwen","by":1},"imported":false}}]');
INSERT INTO public.moves VALUES (1456074443980800062, 2, '1456074443980800066', 2, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Brannoch","by":2},"seat":{"text":"Ann","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800062, 3, '1456074443980800069', 3, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Sable","by":3},"seat":{"text":"Bob","by":3}}}]');
INSERT INTO public.moves VALUES (1456074443980800062, 4, '1456074443980800072', 2, 1767225600, 1, 'public', 0, 1, '[{"kind":"rolled","to":[-1],"facts":{"who":{"text":"Brannoch","by":2},"opposition":false,"action":{"text":"Force the gate","by":2},"stat":{"text":"STR","by":0},"position":"daring","given":"daring","die":"escalation","face":1,"added":3,"points":1,"left":3,"total":5,"band":"cost","ands":0,"dice":{"escalation":2,"trouble":1}}}]');
INSERT INTO public.moves VALUES (1456074443980800062, 5, '1456074443980800074', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"asked","to":[-1],"facts":{"names":[{"text":"Sable","by":3}],"stat":{"text":"DEX","by":0},"position":null},"card":3}]');
INSERT INTO public.moves VALUES (1456074443980800078, 1, '1456074443980800078', 1, 1767225600, 1, 'aside', 0, 1, '[{"kind":"began","to":[-1],"facts":{"title":{"text":"Delta","by":0},"system":"delta","seat":{"text":"Gwen","by":1},"imported":false}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 2, '1456074443980800082', 2, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Wren","by":2},"seat":{"text":"Ann","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 3, '1456074443980800085', 3, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Maren","by":3},"seat":{"text":"Bob","by":3}}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 4, '1456074443980800088', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"npcs_added","to":[-1],"facts":{"who":{"text":"Guard","by":1},"names":[{"text":"Guard","by":1}],"hidden":false}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 5, '1456074443980800091', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"round","to":[-1],"facts":{"number":1,"hurt":[]},"card":4},{"kind":"fight_started","to":[-1],"facts":{"distance":5,"names":[]},"card":4}]');
INSERT INTO public.moves VALUES (1456074443980800078, 6, '1456074443980800094', 2, 1767225600, 1, 'private', 0, 1, '[{"kind":"planned","to":[2],"facts":{"who":{"text":"Wren","by":2},"round":1}},{"kind":"sealed","to":[-1],"facts":{"who":{"text":"Wren","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 7, '1456074443980800096', 3, 1767225600, 1, 'private', 0, 1, '[{"kind":"planned","to":[3],"facts":{"who":{"text":"Maren","by":3},"round":1}},{"kind":"sealed","to":[-1],"facts":{"who":{"text":"Maren","by":3}}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 8, '1456074443980800098', 1, 1767225600, 1, 'private', 0, 1, '[]');
INSERT INTO public.moves VALUES (1456074443980800078, 9, '1456074443980800100', 1, 1767225600, 1, 'public', 0, 1, '~eJytlE9Pg0AQxb+KmfM2AanRcPXgwXjqwUPTwwALbNguZP9YTcN3d4AWCNZiLCeS5b03s/Nj2B6hECqBECqJSvEEGNgSwq23Y5BibA2ERzjkdKSclAx06Rq5X9estxqOcnCu/IvWsUGK1P5iqBnEqEm0HunRWoyLqyWOYPmnJe275op00ReE9xRmUWfcjt6/uCa+E/gkyAWdWu04gwT3mHEIAwYmL+k4RWno/MCxKtUo41WJlJ8yPMow1qleHTltBq+JS80bqymElNOMu1RkuRUqG3Us+Qcn4ZoBVu0jETElbOnK0sUFVaRbcdMMsO2bLJihUMZeKrOpOOppGX8oE3Rlgr+U0aia8XQfghHULoOqPHDdxeh96XR3h9sQvuHAMPgnw8c5hs/SRTci3FhM0+lsg6UQdmM+RXldlHc1qu33EqennpO/JKcphh+cJrvYYjoN9czJm+PUfsC3glpwCa7s2pIr/YPhali29RzE7id9kaBy+6jJoLTcaep6O0f1TMr36l1f7aHefQOfhvoU');
INSERT INTO public.moves VALUES (1456074443980800078, 10, '1456074443980800102', 2, 1767225600, 1, 'private', 0, 1, '[{"kind":"planned","to":[2],"facts":{"who":{"text":"Wren","by":2},"round":2}},{"kind":"sealed","to":[-1],"facts":{"who":{"text":"Wren","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 11, '1456074443980800104', 1, 1767225600, 1, 'private', 0, 1, '[]');
INSERT INTO public.moves VALUES (1456074443980800078, 12, '1456074443980800106', 1, 1767225600, 1, 'private', 0, 1, '[{"kind":"planned","to":[0],"facts":{"who":null,"round":2}},{"kind":"sealed","to":[-1],"facts":{"who":null}}]');


--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: snapshots; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.snapshots VALUES (1456074443980800040, 2, 0, 1, '\x78013d90cd72c3200c84df45670ee9dfc5e7be8747056148307840a4cd78fcee5dea4c4f08f4b1dad54e1a35094d3ba9fc284df42949990c7d3d68ba1c869ab4164ba6e9c550ccf3ff556b1743367065ab521b2406fd682a2b64dc53a6896acccb68e38d5d8a19d32e86aadc851348df53c2bc768b29cd5b8959017f8070b269982d6f349dc302aad7f1b5f4ece0c496ec063b8c5d7b85e13743bc9d5f60d78283b59955d9de407a4e0da6795d7b8efa97ea5476d1c21515efe1a4f6336d884b98af7d1d530da59297e7eddd90865abeb19311d9ca88b453e61567461cf4b92e3282ec07109576d6863c44b1e6411dbf5e4d803b');
INSERT INTO public.snapshots VALUES (1456074443980800040, 3, 0, 1, '\x7801b5553d6fdb3010fd2b01670d49da74f096a65bb365e85014c299a224c614a992c728a9e1ffde77fab0621476d1a18b41cabc778f77ef1df78a2d3ba3367bc5e695d5467d318e49156afba636d787422593920d5e6d6e0a657d79dc72cca650baa5489a4d4c0271233fb61acf7aea00abbe45e38116066fa2dadc168a32b7615aa6d6182edf7d6862c83d8210d0daaa42e4a6269790c707069acfce81918449a6b4b3ce21f1f7bd9ab37dceb1711411efcc8b7163c29e4081e5d88f4275d4583da31e8a63dc131b72dcae711f0bb5c6a905f602404b5518ac6f5688bb138825c30508a373b4fcb622fc2b89c7a077690dff744a60813fcfe01ea5ebde019ce67ffa3bc0838d3aa72bdd5a57ad3cd0f4b59617b2eb18b6c4569f6570027f1ee8c1d96e7ba115f76ba2f3205fbdadcd556d9b964fa04e6b72010ad03a74b85039ca74116f0b7ddf5e8b105fcb653d84ec2b08149f1367ef0d1c34ebbe32b46e34a516eeb843692d1b746a55fed1be236f1c58ecbbb31e006a30d4c3c4c22989cb3f60d987413cf9a150917c037bc1e1b58d06b8e24078716105d7d02feb710414b7390ac44c5008af1b1706440367beb3e0989fd9f6bddc4946c66aba23e54743dc9a78f54c7a0763ffc11da20c593c3d73bfc572e60e69cddc41ecff73474fa97a21afa546c8887935e0f658b1497c6cdb015708147163dc3130610edd601ac810dde33fa6d8181948b209bdf1223001896836d6f84746d5ce8fe0b2ac436c02b3cc43d93a4a4755ed0f00a9d035cde3949e46e4a85b69ae6ce5447a03bf0e8dade6f19e0c8bb08505be51e596f6460c4e61ac6a84a2d26327cb3ed87186de8166657a6e4b4d50f2f4082c3a1e15831742875138b8b2f5cf39e22181c6a89f42200e0d65e1c92889192d0785594bd475d9dbe91e137265b53c22a1aec1248ad210dec294e573eec4492846f0cdbc8337b9454b704aaeac8d287699f15361ded51e47a46b731fc68acdf5fa0d9edc5429');
INSERT INTO public.snapshots VALUES (1456074443980800040, 4, 0, 1, '\x7801ed57c16edb3810fd1583671d9ab42916be75d3f6d2043d78813d2c16064d8d44c614a95254ddace17fdf37122545d89553b7287ae9252065ce9b37e4cc9bc95144132d89f55144fa12c55abc251ba5c8c4ee51ac5f9c32d150d318efc4fa2a13c66dc76d0c2d65426919a48a141a86b8e23f26efce3a590156fc19c801cd1f1c05b1bece846ca3f6fdb2d14471fbe443197c5bc30806dae4392cd785b40dfc381f81e65a6bc188cdd853b337d6c2f15f4791bcfdde86d2ca007b4b9fc9760e6b090a918ffd9d894a964625d45336da6d22491bf564f72a13939d1860cf006899fb8371e504713383183c9c8120d506131f27844b49dc79b56f26f3d7730203fc328337b8baea09c0dcffe679805b1354dbac9436369f78e0d1a7bb3ce35d05bf93d1a8450633f865a05b6baadd99a77833395a06f9e04c41abc2943acea0e67772060ad0ca570868dba5e990bc1af97dfd8213f1cb76581f7ceb7224283e37b1758e504129ef7392d346c946a33a6e70b526125e6acafcb17c3bde383094efde38008803c91a45cc9c1aaef29758d6fec035f9321341ba12e5850a2f4c20e07205a2160756a81af98f7138028abb36304422c884a78df507580327c5cc38f4a93575cd31b1644c453752be23193585d583547b14f67fb823297dcb359db85f6399b823b5127710fbf1dcf1a632ff2c9de23b8247e8d501d16315a989e3b39d108297011123461f2574e80a6ac0227ac46f518692589078e36b729c600c12f0d858e31796aabdebc07959f850fa18590f796b653366d5f104901cafa662a7d2bd447679cb8fcb5b1cb8662a2cccb8b02495f72c8bb8c9a4ccc8824188b19c2b333e7cb732df77c27ba92ebfb35475e23d1a82cb2426a247c5952ce8fa7b5c0c624ccd605ebb23f619738b26b6ca65e0ac4c207355ed1c2c03dcb17e4cb61713b847f53e91c3cb82df58a27ac9798fbccc7ca3b4ff964efad1e62b0b3969658922196f6d1ef900beecfe8e4a9a857e29c026caa27856bf978880d80f12efdf70278be27d6bdb1d7e7f46bbaf7024e91f94f6e76af71fdaa8fd4a591ff557ebf7fff2ffa5dfcbfa7d82203fa2bf5468cc791acf1b8a3c987017c13799dba13d070cbedc714401e947a6749d785b7bd3cdc037b8e79ceaa8b74a6212e987f8610ee93a3e267ce5bbc68f9665dc431bf08f008447d6bd09524e6132c0c8bf9531a26583429a056455b5cef471f4c8b951fc4f802f0a30093c29c05c4314b70f6dc5931004c2bb32ed50e351a3a5e21487ac88278e6146ef1bdb93de8923dc75531fed3a5eea77ff025f39320c');
INSERT INTO public.snapshots VALUES (1456074443980800040, 6, 0, 1, '\x7801ed57c18edb3610fd15836717587bb369eb5bba6d2fdd450e2ed0431118638a92b8a64895a2d6d91afef7bea129c94a2b6f9c22e8a51783a2c9378fc39937c383083a1825560711d4c72056e247650289b9d8be88d5cd712e1ad534da59b15acc85b69bfe33f856cd852cc9930cca370cb1e01f9dc5b5962ac08adfbcb240737babbc582de782da50bad3b029950a9bb389c2bbb6c6266c28759661e72a27d3c08e750168b635068c781b5b6a76da1818fefd2092b51f5a5f18f2d86fd4b332d1604da01078d987b9a8a8d032a11ee7fdbe7550644239ec7b3317c33ed1c15e002829737b6d8b01e26e04d159b800a164eb75781910ae25f1e0e4ae19b6bf1d13e8e0a719bc83ebaa3380b1fdf5eb00f7dacbb699c9529b6ce0814b1f7c79c1baf46e4b41cb490623f869a07ba3abed85ab7837189a06f9c5ea5ccd725d94610435f6c90528404b57e1409b18a65df09688efe50d07e2c74d37debbd66608504c37a1b556218352dc678a860f494d89ecb8836b7550b8a921f2fbf48dbcb1a04bdf9db600107b4535929839359ce5b718d66ecf39793b179e6c81f44286e7da2be0720622173b56c81afa535b2c01c56deb19221164c2c387717bec064e3a33e3a83f5a5dd77c26968c21e97aca0f8a42a9fcec89e40e89fd37ee084ad7724e27ee4b0c13778456e20e625f9f3bee94b267b2927d048bd0ab3d4e8f51504de8afed882338f23831cee802418716500316d103fe0be40bc582c41fae5696038c413c2e1b63fcc352b5b3119c87b9f3850b81f5903f0d357d541d8e00c9706b3244953e49648c5bbe5cfec4822553616186c392543eb22cc293499911059d10633856664cfc6b657e8cc27bad2eff645415c5bbdf082e839888132a5c32a1eb3fc33138632a06e3dcedb12f6c372862b38c3c47650219ab6a34300df0c0fa31ecbd9ac023b2f74c0eaf3bfcda28554f193f214f335fcbd27d49257d6fb299819cb45420497aaf8d4fde814f9b7f50851a1dfd5a8075a03c7f55bfa78880d85712efefe09349f1be37ed16ffbfa2dd0b2c49fa07a5fd6fb5fbd752cbdd4c1a17cacfd6ef7fe4ffbf7e4febf71182fc82fa52a13067a93d6f54e0c684ab08e628335d79f6687cb9e2881cd28f48899578533b1d7be03bf8395375283792d0899c9af8ae0f89151f1dbe74b1f0a36469fbd47a3c04203c549fb620e4243a03b4fc1b0a01251b14522f4055d55a7d3ac70939d3921f012ecfc1c473a780ed254471f3d456dc0941209c2dd217723c9428a958c547968a3b8eae473f15b6b3da89255c75a3076ebbfa06a24d80f4b0515456580d0ebd28374aa91392a592bb388fd96f16c8f41c0f9888c2951103ac4d6fa1f478e17c5c72e392a6bbd2c9f3b74720046a76cc20fdff1e9667686966cfd49aaea1e123e50eed71d709d6147d937bc525aa54e4631fd0f555fcb6e9ebb78cdd44b4f5e931bec4b46dab2d77070bdcc667d380677596fcd33ffbe285ee141c21c2cdddb7dfbfa59cdbd39af068e4aee61406f070dc08576db90b494f376cea9e2c7b8ae10917f628ab37dcda34d2a184a7975f452f1bd3e2fafa56f28c0862e96a22e94179c1c6072611dba974197f0116bdf3e3');
INSERT INTO public.snapshots VALUES (1456074443980800040, 7, 0, 1, '\x7801dd58d16edb3614fd1583cf2e10c749b7f9adcdb69725e84306eca1080c9aa224c614a95164dc2cf0bfef5c8a92acb672eba4c180bd04924c1e9e4bde7bee619e98575e4bb67a625e7ef26cc57e95da7336679b47b63adbcf59239b4659c3568b395366ddbf7a17e49c89923b2ebc740d412ce88fcae258c32bc0b2bf9c3440b33b231d5b9dcf190fbeb4ed63534ae9d7071f0a67438d499850aa2cc3cc55ce7583758cf54033416b30a269b452b3555a63e18f4f2cadf63eb8427387f95a3e481d17ac3928781a763767152f9448a8fb793fefd64bae7d39ccbb98b3611eeb608f00943cb33b658a01e27204d1ad7004428ae0947f1c104e25716dc5b619a6bf1d13e8e0a719bcc3d6550700e3f56fbf0d70a59c08cd4c944a67030f1cfab097475617ce6eb8576292c1087e1ae84aab6a73e428de0d0b4d83fc61542e67b92a4a3f821aefc91128400b5b21a0754cd32e794be4f7f91925e2a775f7bcb3c16448507c6e7c3046a28252de67920f2f823725aae3125babbcc4490d99df976fe48d015df96e950100db495ea38889534355bec4636d775493cb3973dc14282f5478ae9c042e55206ab16385aae1ff288321a0b8098e201241223cbc68bbc36ce0a4980947fe1d545d534c241943d1f594af25f7a574b37b2eb628ec2fb823296da09a4edccff198b823b51277107b7dee38539e3d7023688fb022f46a87e8f1e465e38710d9c672878011a2f51c32b4801890863eed3194bb42921ed18bada5a1fc220c87b3c6337ef9788195b62682936ae5d615d67bd2437ad5bce9b3ea690f940ca7267c54e9562263ded2e1d22b069c131712666c5892ca1b9245ec645266644127c4781c2b333ebc58996fa2f09eaacbbf695945f1ee2782cb2026ac45c5964ce8faefd818c4989ac1b8767bec23d3359ad82ce38eb232818c55352e300d704dfa31cc3d99c00daaf7400e4f0bfe564b594f2dde224f33bf15a57d4e27fda0b399869c045ea048fa5d1b47de814f2f7f2d0b390afd54805bcff3fc9bfa3d4504c45e49bc7fc69e4c8af7950e1bfcfe0ded5e6048d23f28ed7fabdd7f964a6c67425b5f7eb77e7f95ffff4bbf9748a01fa7df7b08f223fa4b85c69c257bde484fc684da08bef14c77edd9c1f852cb6139a41f99123bf1bab62a7ae04bec73266b5fae058713694d7ce74362c787c31736367ef42c65ee83c34500c2c3eb760a524ec019c0f2afb9f768d9a090bc00afaa6054db875ae44c09ba04d83c0713474e01d34b88e2fa3e54e4842010d614e90d35ee4bb4548ca2908524c7d179f4b6b11d344f0ca1ae1b7760d9f537106d3ca48776ca623ac6587851324ac90989528a6dfc8eaf6f1638a81c179888429d110f189bee42e9f242f5784ec6257dee5a277d5fee81e079b32506e9f70f68ea33589ad9030fba333414526e618f3b2758f3b837b99344b394dc4523d0f92abadbf4fd5b443bb1240e290cad72321c14dfe77160a12fc7c7b02726b05d09909efe386ab6e1d1411a10c472b0877810f0a11d5161d163313b59be1ea6bb8da4dd3be89f947938eb3639a2a1093892afd82813aa0db99805394ac5566f68135f14dbf8e820b56d7001e6eab4e892b36853e0b0cd5170c8c26704777110dc1df4a375ee7dbe3e27c70e37f0bbf38df63a4b85d0dfef63e56e25329ef9b3cb9f7e79cb73ba87d41cff1d20ffdad63b4a294e04fd0dd9cd74617fc514a9f8e35ac7f4e96e170794212f3f9af2cbcffd33c67764e0a35f4fd5fe2f2f47afc9');
INSERT INTO public.snapshots VALUES (1456074443980800062, 2, 0, 1, '\x78014d90418b02310c85ffcb3bf73082a7b9890a7a5150414164a833410bdd766922380cf3df4d945dbc84f6917cef2503244824d403849e821a4b6e7df4127282c3b5475d8d0e4ccca6d41387909affaf940739b4775f7c2b545839d6ddb3d08fb2e89bc52412d2cd7ad091ef6248ea5b69bb7851f58cfd61a79ef3ed46eb6279d2bade1c4c59cdb41ed77b5c1cee5472f39b43b299a9839786c353cd14d333ccde78cd3bba4317daf7765f516c0929f971b5bd273af0471b507d84926354ba66d35bd86b18c71716686056');
INSERT INTO public.snapshots VALUES (1456074443980800062, 3, 0, 1, '\x78014d914d6b03211086ffcb9c2d6cd29ebcf523d05c5268022d94b298759a158c069da509cbfef7beba34e4223ae8fbcc338e244e3c931e49f82ca469953be38db81848d1fe42ba991465ceb954f442910bedf5286960455d6f92e984532e398bb2385bef067344363d251342ec7a24c6dfc089f4529119a48ff336f7ccd2de140e290e273cc483de59cb20ff189fc10a51901806efd19518a9c8edee9df4bda2e7b74d8dfe586f2b7ebdd991be5b40e014b3ab4e9aac492e1c909ca2f778de4c45f092858f20f2ad7e6611dcad0ccbc67a17006faee42f2ae499abe865f5897d61a2f2fa88b5f4f10d054eb13d45174ab70f309736bb336010b8642af862d2d6692bb2aeab1f72d34a99bb6026fbf255b3cf9c3652538d970846cebf12fec454b9719afe003cff97ce');
INSERT INTO public.snapshots VALUES (1456074443980800062, 4, 0, 1, '\x780195924b6bc3301084ffcb9e55c8a327ddfa083497149a400ba518c5dec602450ad29a2618fff78ee426a4a7d28b90176be6dbd9ed49ac3826dd93f05148d322d5c619b1c193a2ed89f464509438a55cd15345d657974f891d2baa5b134d2d1c53d699e6c336e55f6ff6d0a6fb68bc0f750bc5f0e539929e29329db461bca69659aaabc22e86ee808778d0daa661387f1a97e0e58340d177ce814a8c14cbf5e685f45cd1c3f3aa48bf2ed7c57eb9da90be99a2814348b6f4a4a931d1fa1d9463700ecf737fb33333b87e98d7668b5c2ec0503ff3e1fa1b18857f023f2ede46e0a7bb025c40916d69e46fe03c915312de2322be9e57621134574269d834ce7aa435b944f55e1cc6a014650a45d91b159028cac17d20738ea13a04eb73bcb7e85caa648f3043e2a744d93e475f95f550d4d8ba6cd0154a5e14c11073867a1cc0a8d6d3a4748ec4213cc709b5f324b04aa6cca41f866f889ece0e');
INSERT INTO public.snapshots VALUES (1456074443980800062, 5, 0, 1, '\x78019592cd6ac3301084df65cf2a38494fbaf527d05c5268022d9462145b8d058a14a40d4d307ef78e3675484fa51723afad99d96fb72776ec2de99ed81e9934cd7363bc61170329da9c485783a26c732e153d51e4427d79e574b08a9ace24d3b04db9e84ccac3b5f26f303b68d37d3221c4a68362fc0a36919e2a3207eee2f9983b6bb9be2a6c533cec7111173ad7b616ce9fc6677885c8500c07ef918a0d8be56afd427aa6e8e17929d2af8b95d82f966bd2371334b08fd9494f9a5a935cd8423945ef71bd7c9e8e9991eb27f3ca6cc0e51218ea633e1c7f0746e19f811fe76fe7c04f7712588282ad34f257e06a28133965b63b20b2d7f3ca9619cd0994d69ad6bb005ad505d5bb389c41292a2914156f5490445101f701e636c57a1f5d28786fd139d7d91d6106e2a74cc5bea0af653d14b5ae910dba8a5206cc186261288447b59e2ae91cc4816d0679a88d93c02a1999493f0cdf8a65ce10');
INSERT INTO public.snapshots VALUES (1456074443980800078, 2, 0, 1, '\x78013d90cd72c3200c84df45670ee9dfc5e7be8747056148307840a4cd78fcee5dea4c4f08f4b1dad54e1a35094d3ba9fc284df42949990c7d3d68ba1c869ab4164ba6e9c550ccf3ff556b1743367065ab521b2406fd682a2b64dc53a6896acccb68e38d5d8a19d32e86aadc851348df53c2bc768b29cd5b8959017f8070b269982d6f349dc302aad7f1b5f4ece0c496ec063b8c5d7b85e13743bc9d5f60d78283b59955d9de407a4e0da6795d7b8efa97ea5476d1c21515efe1a4f6336d884b98af7d1d530da59297e7eddd90865abeb19311d9ca88b453e61567461cf4b92e3282ec07109576d6863c44b1e6411dbf5e4d803b');
INSERT INTO public.snapshots VALUES (1456074443980800078, 3, 0, 1, '\x7801b5553d6fdb3010fd2b01670d49da74f096a65bb365e85014c299a224c614a992c728a9e1ffde77fab0621476d1a18b41cabc778f77ef1df78a2d3ba3367bc5e695d5467d318e49156afba636d787422593920d5e6d6e0a657d79dc72cca650baa5489a4d4c0271233fb61acf7aea00abbe45e38116066fa2dadc168a32b7615aa6d6182edf7d6862c83d8210d0daaa42e4a6269790c707069acfce81918449a6b4b3ce21f1f7bd9ab37dceb1711411efcc8b7163c29e4081e5d88f4275d4583da31e8a63dc131b72dcae711f0bb5c6a905f602404b5518ac6f5688bb138825c30508a373b4fcb622fc2b89c7a077690dff744a60813fcfe01ea5ebde019ce67ffa3bc0838d3aa72bdd5a57ad3cd0f4b59617b2eb18b6c4569f6570027f1ee8c1d96e7ba115f76ba2f3205fbdadcd556d9b964fa04e6b72010ad03a74b85039ca74116f0b7ddf5e8b105fcb653d84ec2b08149f1367ef0d1c34ebbe32b46e34a516eeb843692d1b746a55fed1be236f1c58ecbbb31e006a30d4c3c4c22989cb3f60d987413cf9a150917c037bc1e1b58d06b8e24078716105d7d02feb710414b7390ac44c5008af1b1706440367beb3e0989fd9f6bddc4946c66aba23e54743dc9a78f54c7a0763ffc11da20c593c3d73bfc572e60e69cddc41ecff73474fa97a21afa546c8887935e0f658b1497c6cdb015708147163dc3130610edd601ac810dde33fa6d8181948b209bdf1223001896836d6f84746d5ce8fe0b2ac436c02b3cc43d93a4a4755ed0f00a9d035cde3949e46e4a85b69ae6ce5447a03bf0e8dade6f19e0c8bb08505be51e596f6460c4e61ac6a84a2d26327cb3ed87186de8166657a6e4b4d50f2f4082c3a1e15831742875138b8b2f5cf39e22181c6a89f42200e0d65e1c92889192d0785594bd475d9dbe91e137265b53c22a1aec1248ad210dec294e573eec4492846f0cdbc8337b9454b704aaeac8d287699f15361ded51e47a46b731fc68acdf5fa0d9edc5429');
INSERT INTO public.snapshots VALUES (1456074443980800078, 4, 0, 1, '\x7801ed57c16edb3810fd1583671d9ab42916be75d3f6d2043d78813d2c16064d8d44c614a95254ddace17fdf37122545d89553b7287ae9252065ce9b37e4cc9bc95144132d89f55144fa12c55abc251ba5c8c4ee51ac5f9c32d150d318efc4fa2a13c66dc76d0c2d65426919a48a141a86b8e23f26efce3a590156fc19c801cd1f1c05b1bece846ca3f6fdb2d14471fbe443197c5bc30806dae4392cd785b40dfc381f81e65a6bc188cdd853b337d6c2f15f4791bcfdde86d2ca007b4b9fc9760e6b090a918ffd9d894a964625d45336da6d22491bf564f72a13939d1860cf006899fb8371e504713383183c9c8120d506131f27844b49dc79b56f26f3d7730203fc328337b8baea09c0dcffe679805b1354dbac9436369f78e0d1a7bb3ce35d05bf93d1a8450633f865a05b6baadd99a77833395a06f9e04c41abc2943acea0e67772060ad0ca570868dba5e990bc1af97dfd8213f1cb76581f7ceb7224283e37b1758e504129ef7392d346c946a33a6e70b526125e6acafcb17c3bde383094efde38008803c91a45cc9c1aaef29758d6fec035f9321341ba12e5850a2f4c20e07205a2160756a81af98f7138028abb36304422c884a78df507580327c5cc38f4a93575cd31b1644c453752be23193585d583547b14f67fb823297dcb359db85f6399b823b5127710fbf1dcf1a632ff2c9de23b8247e8d501d16315a989e3b39d108297011123461f2574e80a6ac0227ac46f518692589078e36b729c600c12f0d858e31796aabdebc07959f850fa18590f796b653366d5f104901cafa662a7d2bd447679cb8fcb5b1cb8662a2cccb8b02495f72c8bb8c9a4ccc8824188b19c2b333e7cb732df77c27ba92ebfb35475e23d1a82cb2426a247c5952ce8fa7b5c0c624ccd605ebb23f619738b26b6ca65e0ac4c207355ed1c2c03dcb17e4cb61713b847f53e91c3cb82df58a27ac9798fbccc7ca3b4ff964efad1e62b0b3969658922196f6d1ef900beecfe8e4a9a857e29c026caa27856bf978880d80f12efdf70278be27d6bdb1d7e7f46bbaf7024e91f94f6e76af71fdaa8fd4a591ff557ebf7fff2ffa5dfcbfa7d82203fa2bf5468cc791acf1b8a3c987017c13799dba13d070cbedc714401e947a6749d785b7bd3cdc037b8e79ceaa8b74a6212e987f8610ee93a3e267ce5bbc68f9665dc431bf08f008447d6bd09524e6132c0c8bf9531a26583429a056455b5cef471f4c8b951fc4f802f0a30093c29c05c4314b70f6dc5931004c2bb32ed50e351a3a5e21487ac88278e6146ef1bdb93de8923dc75531fed3a5eea77ff025f39320c');
INSERT INTO public.snapshots VALUES (1456074443980800078, 5, 0, 1, '\x7801ed584d8fdb3610fd2b06cf3aec47b6087c4b376d0ed9450e0ed04351183445495c53a44291eb6c0dfff7be9148c94257de3ac12287f4629032e7f10d39f334a33df3ca6bc9967be6e557cf96ecbdd49eb38c6d9ed8f2e290b156b6adb2862d2f33a6cc7a987a1764c644c51d175eba96202ee947e5dd5ac36bc0b23f9c3440b33b231d5b5e658c075fd97ed85652faf5d183d2d9d0c0080695ca73582e0bae5bec63ac079a095a831199d14eed56698d8dffdcb3b8dbafc1959a3bd86bf92875b761c341c1d3b2bf3256f35289887ac806bb95975cfb6ab47b93b1d18e25d8130015cfed4e997284b89940a41d4e4048119cf24f23c2b924eeacd8b6a3f92f5302097e9ec13b1c5d7d0430dd7ff532c0ad7222b40b51299d8f3c70e9e3599ed85d38bbe15e89590613f879a05badeacd89ab78376e340ff2d1a8422e0a55567e02353d9313508016b68643eb2e4c53f05688efab0b0ac4afeb34ded9607204281eb73e1823914131ee73c9c789e06d85ecb8c1d12a2f715363e40fe9dbf1c68294be5b6500c07692374862e2d452965f63d8d81de5e475c61c3725d20b195e2827814b19885c4cac9035fc6f65b0041437c11144244884c789b63b580327fa4c38f24b504d433e91648c493750be93dc57d22d1eb8d822b1ffc51d416903e574e47e8561e48ed08adc41ecf5b9e34e79fec88da033c28ed0ab1dbcc7c8cbd60fd776800b963b780c1fade7d0a14ba80189e81eff79ee4a49824413db48430146200e978d31fe21a9da9a0e9c868575a5f59ef490a69ab74354ed0f00c9716bc2772add4b6417b774b934c5822ba242c28c038b52794fb288938cca8c2848428ce15499f1e0bb95f9be13de7375f9372deb4ebc07437019c584f5a83892195dff1d07031fe3cb609abb03f609738d97d822e78ea232824c55b5db601ee08ef463b43d9bc03db2f7480ecf737ea5a56ce636ef91e799af4465bfe54dfa49e70b0d3909bc44920ca736f53c81cf6f7f274b3971fd5c8095e745f1a27ecf1101b15712efb7389359f1bed56183ff5fd0ee4b2c89fa07a5fdb1dafdb95262bb10dafaea3febf7b3fcffd7ef53fa7d9df41b0a10f5fb43a037cca0df38bfa4dff4fa9d54d67890f43b597d5b799daccf2cae1bc9dd33a93855b31e7b5e113e42ccf0725cecb8174785fa79201fd42361589753c732a8d3a44265cf33793d49b80091594958d1e161c10b9af0064ba2264029a326c0add7af898626eae7aae7906f3fac9e3b20c19f506fd628d4f3d8aeb7d253a34255259ef15ca772dda111a60a9415280511255d65be6eacea7ae21bf891cbc6576bc1d199f44d7dea4bba0e001dbfb05d238012569987e0f0610059c79bde04e222d029e013c09a7b8f121e14626fc0eb3a18d5eb5a8f9c2b411f056c518089a3ce01e6158aa4f543a8a933424a5a53c61922d95728b1b18a5c16923a90d4b3f785ee512d8d255485d30960d855c0b1fefd075cac833a');
INSERT INTO public.snapshots VALUES (1456074443980800078, 9, 0, 1, '\x7801ed58cb8edb3614fd15836b1798675078974edb2c32832e5ca08b2230688a9238a6488522c7991afef79e4b5192d58eec3ae9208b64634832efb90fde070f77cc2baf255bec98979f3c5bb09fa5f69ccdd9fa992d2ef673d6c8a651d6b0c5e59c29b3ea5fbd0b72ce44c91d175eba86202ee9476571ade11560d91f4e1aa0d9ad918e2daee68c075fdaf6b129a5f4ab830f85b3a18610044a9565905ce45c37d063ac079a095ac32212234dcd46690dc57fee58d2f6537085e60ef25a3e491d15d61c26785af661ce2a5e289150f7f35e6ee925d7be1ce46ee66c90631dec1180926776ab4c3140dc8e203a0d4720a4084ef9e701e15c23eeadd83483f89bb1011dfcb4056f11baea0060ac7f791ae04e39119a992895ce063bb0e9432c8f6817ceaeb95762d28211fc34d09d56d5fac856bc1d144d83bc372a97b35c15a51f418d6372040ad0c256706815d3b44bde12f97d754189f869d53d6f6d301912149f1b1f8c91a8a094f799e4c38be04d89eab845689597d8a921f3fbf28d76634157be1b6500c0b692d72862b2a9a12abfc6636db75493d773e6b829505ea8f05c39095caa40d4626715aa86ffa50c96c0c4757004910c248387176db790064ef29970e4c7a0ea9a7ca29631145d6ff2bde4be946ef6c8c50685fd2fdb919436504d27dbaff0986c476a25db61d8ebdb8e3de5d913378262048de8575b788f272f1bdf6fdb1e2e58eee0317cb49ea30f5da21b5013dde13fcf5d21a921d18bada5a104231087cdc633fea156b531119c1e73eb0aeb3df5437ad5bce9b36ab70748865d133e76e9b645c6bca5cda520f30a1b8a0a8cad25538d2707ba7c6c82ab9d6a7adbe1a1c2fa16a6d69c6c66e8f0119c71efb149887feb03700565d228c3b73c76db1dfdb5b881753a40a40d124d98161ab91c0b2bbde6caa8a68c81888905b1062db9cb9ad6e74eb6b56295f3b80f14914ce6124e0d9f282a57643a4d2364499a0f0f340b60701a4748fd6efae0713c8ef0e18bc7d1439c36e70ea35fb4ace2c4ea0561cbd041598b0aaf2786d9afc806f89826e0b861f5d847c43526f72c43be0c20e35112154c03dc53d31c64cf36e0012deb60069ce7fc524b594f296f91a72d5f8ad27ecef1e1379dcd502a45e0053ac344e83bf069f5f7b29023d7c7a13b0db0f43ccf4f0ead291c18f64a13eb47c4647262dde9b0c6ff2706d62596a4a68ff1f27507d6efa5129b99d0d697ff7968bd68fff7a1f57d68fd63686166b6430b6d2f0dad7781ce12fdd042d274438b0e5a230e850fddd0eaa43e8f4875d267d2a85a72f742ff19b7f0167bba0dbe4707c74960b6e55e1c50b2f340dea927c2b02e236edab7e41117612f5bf27a7df002864cf6c125050f0b4e34c21b2c498d10e3213542b8f5faa7df9e2e7f5b2777d4db573db9e7369e29fef7833b4da489833bee71aef7a8992f3bb82786486ce5ac933b3437cfa053445bb2741bd5484f74814813bef14c776cd4e19e870816cb7137d479b4aaad8a24e4169b97c9da972bc141bcdb3bab8e7647828b0b2d6123cf054353e63138dc7ba1d5f0ba1541471520c2b8e15ab5b4032624c7785505a3da09d622678a8815b3790e4b1c11638897380eaf1e4345c41f31b5a6486f285f5f82416215b92c2411ecee4aaa65490754114b88645204f018091ead8e4ed003111d2082dd11958fbc1246788b9b18ba2648f700ed72fa8eaf3f5c7e0012c85d0cab09d59a2823991c70f807d5842211792c685c0f1155afa0c711e37d116ac8550495a618148cd0a0f7405d5161175ab29742ab32ba934c2f1f830c78239eb7d6d666ea80ace65247921897c2dc91665c3ce07eb1bfc7d8efff068b15db9d');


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


