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
-- Name: blobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blobs (
    game bigint NOT NULL,
    name text NOT NULL,
    seat integer NOT NULL,
    data bytea NOT NULL
);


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
-- Name: erasures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.erasures (
    game bigint NOT NULL,
    seq bigint NOT NULL,
    seat integer NOT NULL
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
    snapshot bytea NOT NULL,
    failures integer DEFAULT 0 NOT NULL
);


--
-- Name: imports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.imports (
    game bigint NOT NULL,
    channel bigint NOT NULL,
    person bigint NOT NULL,
    begun double precision NOT NULL,
    parts integer NOT NULL,
    checksum text NOT NULL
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
-- Data for Name: blobs; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: cards; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cards VALUES (1456074443980800038, 'm1', 1, 0, NULL, 1456074443980800039, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"📖 **Delta** begins, run by Gwen. Press **Join** to play."}],"components":[{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800038:join","style":3,"label":"Join","disabled":false},{"type":2,"custom_id":"d1:1456074443980800038:tutorial","style":2,"label":"Tutorial","disabled":false},{"type":2,"custom_id":"d1:1456074443980800038:help","style":2,"label":"Help","disabled":false}]}],"pings":[]}');
INSERT INTO public.cards VALUES (1456074443980800038, 'm2', 3, 1, NULL, 1456074443980800044, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"👋 **Wren** joins the story, played by Ann."}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800038, 'm3', 4, 1, NULL, 1456074443980800047, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"👋 **Maren** joins the story, played by Bob."}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800038, 'm4', 5, 1, NULL, 1456074443980800050, NULL, 0, '{"content":"","embeds":[{"color":8422542,"description":"🎯 Check · see below"}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800038, 'm6', 6, 0, NULL, 1456074443980800057, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"✏️ Ann asks the GM to change **Wren**: Burglar is removed, Stealth is removed, Shadowing is removed, Security is removed, Locks is removed, Alarms is removed, Circus child is removed, Acrobatics is removed, Climbing is removed, Knife fighting is removed and Cook **1** is new."}],"components":[{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800038:allow:1456074443980800054","style":3,"label":"GM: allow","disabled":false},{"type":2,"custom_id":"d1:1456074443980800038:decline-edit:1456074443980800054:2","style":2,"label":"GM: decline","disabled":false}]}],"pings":[]}');
INSERT INTO public.cards VALUES (1456074443980800038, 'm7', 7, 0, NULL, 1456074443980800062, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"📄 Cat asks the GM to accept a character that breaks the creation rules: Whaler 9 is too high for depth 1, where the most is 2. Lower it, or put it under a more general skill.\n**Ahab**\n20/20 HP · 10 C · 9 skill points\nWhaler 9"}],"components":[{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800038:accept:1456074443980800059","style":3,"label":"GM: accept","disabled":false},{"type":2,"custom_id":"d1:1456074443980800038:decline-offer:1456074443980800059:4","style":2,"label":"GM: decline","disabled":false}]}],"pings":[]}');
INSERT INTO public.cards VALUES (1456074443980800038, 'm8', 8, 0, NULL, 1456074443980800065, NULL, 0, '{"content":"<@1456074443980800037> A character is on offer to you.","embeds":[{"color":5793266,"description":"🤝 Bob offers **Maren** to Dev."}],"components":[{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800038:take-on:2","style":3,"label":"Accept","disabled":false},{"type":2,"custom_id":"d1:1456074443980800038:decline:2","style":2,"label":"Decline","disabled":false}]}],"pings":[1456074443980800037]}');
INSERT INTO public.cards VALUES (1456074443980800038, 'm5', 9, 1, NULL, 1456074443980800053, NULL, 0, '{"content":"","embeds":[{"color":3908956,"title":"🎯 Check","description":"**Wren** attempts: *Pick it*\n✅ **Wren**: **Success**\n↳ Locks 6 + 1 AP = **7** vs 4 · SI +3"}],"components":[{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800038:skills-used:3","style":2,"label":"GM: Disallow","disabled":false}]}],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800038, 'm9', 10, 1, NULL, 1456074443980800068, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"⏱️ A clock starts, **Dawn**: ▱▱▱▱ 0/4"}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800038, 'm10', 11, 1, NULL, 1456074443980800073, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"**Guard** enters the story."}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800038, 'm11', 12, 1, NULL, 1456074443980800075, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"⚙️ The setting **foes** is now **cunning**."}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800038, 'tracker', 12, 2, NULL, 1456074443980800040, NULL, 0, '412e1a63064decda');
INSERT INTO public.cards VALUES (1456074443980800038, 'm12', 13, 0, NULL, 1456074443980800078, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"A fight begins, at 5 m."},{"color":14722342,"title":"⚔️ Round 1","description":"❤️ Wren 20/20 and Maren 20/20\nNPCs: 1 unhurt\n​\n🔒 Sealed: Wren and GM\n⏳ Waiting for Maren"}],"components":[{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800038:plan:5","style":1,"label":"Plan","disabled":false}]},{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800038:you","style":2,"label":"For you","disabled":false},{"type":2,"custom_id":"d1:1456074443980800038:gm","style":2,"label":"GM","disabled":false},{"type":2,"custom_id":"d1:1456074443980800038:resolve:5:open0","style":2,"label":"GM: go on","disabled":false}]}],"pings":[]}');


--
-- Data for Name: drafts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.drafts VALUES (1456074443980800054, 1456074443980800038, 1456074443980800034, 1767225600, '{"edit":{"character":1,"name":null,"stats":null,"skills":"Cook 1","combat_skill":null,"whole":false},"changes":[{"what":{"text":"Burglar","by":2},"before":2,"after":null,"signed":false},{"what":{"text":"Stealth","by":2},"before":4,"after":null,"signed":false},{"what":{"text":"Shadowing","by":2},"before":5,"after":null,"signed":false},{"what":{"text":"Security","by":2},"before":4,"after":null,"signed":false},{"what":{"text":"Locks","by":2},"before":6,"after":null,"signed":false},{"what":{"text":"Alarms","by":2},"before":4,"after":null,"signed":false},{"what":{"text":"Circus child","by":2},"before":2,"after":null,"signed":false},{"what":{"text":"Acrobatics","by":2},"before":4,"after":null,"signed":false},{"what":{"text":"Climbing","by":2},"before":5,"after":null,"signed":false},{"what":{"text":"Knife fighting","by":2},"before":4,"after":null,"signed":false},{"what":{"text":"Cook","by":2},"before":null,"after":1,"signed":false}]}');
INSERT INTO public.drafts VALUES (1456074443980800059, 1456074443980800038, 1456074443980800036, 1767225600, '{"text":"Whaler 9","name":"Ahab","player":[1456074443980800036,"Cat"],"reasons":"Whaler 9 is too high for depth 1, where the most is 2. Lower it, or put it under a more general skill."}');
INSERT INTO public.drafts VALUES (1456074443980800069, 1456074443980800038, 1456074443980800033, 1767225600, '{"route":null,"fields":null,"subject":null,"command":"clock add","options":{"name":"Dawn!","segments":6,"hidden":false},"moment":null,"chosen":{}}');


--
-- Data for Name: erasures; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.games VALUES (1456074443980800038, 1456074443980800029, 1456074443980800032, 1, 13, 1, NULL, NULL, '{"timers":{"5":{"progress":"open0","length":0,"due":null,"remind":null,"awaited":[3]}},"members":{"1456074443980800033":true,"1456074443980800034":true,"1456074443980800035":true,"1456074443980800036":false,"1456074443980800037":false},"layout":{"cards":{"5":"m12"},"buttons":{"m5":[3]},"lingering":{"m5":["skills-used:3"]},"offers":{"m8":"take-on:2","m7":"accept:1456074443980800059","m6":"allow:1456074443980800054"}},"next_return":null,"threads":{},"warned":[]}', '\x7b227365617473223a7b2231223a7b226964223a312c22706572736f6e223a313435363037343434333938303830303033332c226e616d65223a224777656e222c22676d223a747275652c2270726573656e74223a747275652c22616374697665223a6e756c6c2c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73652c2261776179223a66616c73652c226261636b5f6174223a6e756c6c2c226a6f7474696e6773223a5b5d2c227265717565737473223a7b7d7d2c2232223a7b226964223a322c22706572736f6e223a313435363037343434333938303830303033342c226e616d65223a22416e6e222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a312c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73652c2261776179223a66616c73652c226261636b5f6174223a6e756c6c2c226a6f7474696e6773223a5b5d2c227265717565737473223a7b2231343536303734343433393830383030303534223a7b226b696e64223a226368616e67655f61736b6564222c22746f223a5b2d315d2c226661637473223a7b2273656174223a7b2274657874223a22416e6e222c226279223a327d2c2277686f223a7b2274657874223a225772656e222c226279223a327d2c226472616674223a313435363037343434333938303830303035342c226368616e676573223a5b7b2277686174223a7b2274657874223a22427572676c6172222c226279223a327d2c226265666f7265223a322c226166746572223a6e756c6c2c227369676e6564223a66616c73657d2c7b2277686174223a7b2274657874223a22537465616c7468222c226279223a327d2c226265666f7265223a342c226166746572223a6e756c6c2c227369676e6564223a66616c73657d2c7b2277686174223a7b2274657874223a22536861646f77696e67222c226279223a327d2c226265666f7265223a352c226166746572223a6e756c6c2c227369676e6564223a66616c73657d2c7b2277686174223a7b2274657874223a225365637572697479222c226279223a327d2c226265666f7265223a342c226166746572223a6e756c6c2c227369676e6564223a66616c73657d2c7b2277686174223a7b2274657874223a224c6f636b73222c226279223a327d2c226265666f7265223a362c226166746572223a6e756c6c2c227369676e6564223a66616c73657d2c7b2277686174223a7b2274657874223a22416c61726d73222c226279223a327d2c226265666f7265223a342c226166746572223a6e756c6c2c227369676e6564223a66616c73657d2c7b2277686174223a7b2274657874223a22436972637573206368696c64222c226279223a327d2c226265666f7265223a322c226166746572223a6e756c6c2c227369676e6564223a66616c73657d2c7b2277686174223a7b2274657874223a224163726f626174696373222c226279223a327d2c226265666f7265223a342c226166746572223a6e756c6c2c227369676e6564223a66616c73657d2c7b2277686174223a7b2274657874223a22436c696d62696e67222c226279223a327d2c226265666f7265223a352c226166746572223a6e756c6c2c227369676e6564223a66616c73657d2c7b2277686174223a7b2274657874223a224b6e696665206669676874696e67222c226279223a327d2c226265666f7265223a342c226166746572223a6e756c6c2c227369676e6564223a66616c73657d2c7b2277686174223a7b2274657874223a22436f6f6b222c226279223a327d2c226265666f7265223a6e756c6c2c226166746572223a312c227369676e6564223a66616c73657d5d7d2c2263617264223a307d7d7d2c2233223a7b226964223a332c22706572736f6e223a313435363037343434333938303830303033352c226e616d65223a22426f62222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a322c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73652c2261776179223a66616c73652c226261636b5f6174223a6e756c6c2c226a6f7474696e6773223a5b5d2c227265717565737473223a7b7d7d2c2234223a7b226964223a342c22706572736f6e223a313435363037343434333938303830303033362c226e616d65223a22436174222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a6e756c6c2c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73652c2261776179223a66616c73652c226261636b5f6174223a6e756c6c2c226a6f7474696e6773223a5b5d2c227265717565737473223a7b2231343536303734343433393830383030303539223a7b226b696e64223a226f666665726564222c22746f223a5b2d315d2c226661637473223a7b2273656174223a7b2274657874223a22436174222c226279223a347d2c226472616674223a313435363037343434333938303830303035392c22726561736f6e73223a7b2274657874223a225768616c6572203920697320746f6f206869676820666f7220646570746820312c20776865726520746865206d6f737420697320322e204c6f7765722069742c206f722070757420697420756e6465722061206d6f72652067656e6572616c20736b696c6c2e222c226279223a347d2c2277686f223a7b2274657874223a2241686162222c226279223a347d2c227368656574223a5b7b2274657874223a2232302f323020485020c2b7203130204320c2b7203920736b696c6c20706f696e7473222c226279223a347d2c7b2274657874223a225768616c65722039222c226279223a347d5d7d2c2263617264223a307d7d7d2c2235223a7b226964223a352c22706572736f6e223a313435363037343434333938303830303033372c226e616d65223a22446576222c22676d223a66616c73652c2270726573656e74223a66616c73652c22616374697665223a6e756c6c2c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73652c2261776179223a66616c73652c226261636b5f6174223a6e756c6c2c226a6f7474696e6773223a5b5d2c227265717565737473223a7b7d7d7d2c226c6173745f6964223a352c22656e646564223a66616c73652c226c6f636b6564223a5b5d2c2272656f70656e6564223a5b5d2c22616374696e67223a6e756c6c2c22756e646f5f6d61726b223a392c227061636b223a6e756c6c2c227061636b5f6279223a302c22616476656e74757265223a6e756c6c2c2273656564223a3133323131333837313538363833367d', '\x7801dd595b6fdb3614fe2b069f3d2097661dfcd6a55b1f9a620332600f4561d01425b1a64495a4e26681fffbbec38b640551326f0d1aec259064f2e3b91f9e2f77cc2baf255bdd312fbf7ab6626fa5f69c2dd9e696ad4ef64be6a473cab46c75ba64aa5d0fafdef672c944cd2d175e5a4710a7f44715616dcb1bc0b23fad6c816676adb46c75b664bcf7b5898fae96d2af0f3e54d6f41d366143ad8a023b5725d70ee7b4c64b1cf1f1130036a687a06daff59275c67acbd5f01e20490ab7555ad38e3b9624f9b9b795e616d85ade481d84e938c4f309b8e19512e9c4fd72d877ed25d7be1ef7bdc2b1c33e966121d91c40cd0bb3536d35425c4c20f2098f4048d15be56f47846385b83262ebc6ed3f4e05c8f0f312bc81e99a0380e9f9d74f035c2a2b7ab710b5d2c528070262b4e523a70b6b36dc2b312bc1047e1ee852ab66f3882bde8c07cd83bc6f552917a5aa6a3f819adae41128400bd340a17508d31ccc3562ffec84e2e8eb3a3fef4cdf1608507c76be6f5b89ec4a3951483ebe08ee6a64ce054cabbc84a7c6c81f523bc88d0539b5b7aa0500db49de21c149264715e01c8f9dd951be9e2f99e56d854446f697ca520e5276224fb354087afe976ab104226e7a4b10494012787cd16687ddc0493a138efcd2abae239da89c8c4937887c25b9afa55d7ce6622b3d76dc931d41697acae924fb191e93ec08ad243b047b7ed9e1535edcf056908d70226ad90edae30995cb8f2ab28de1160a4345e339cad0298a01d5d7bb3d96725b49aa47f4623ad9527c118685aff18c5f3e9ee2a46d1bc0a91c96c656c67baa95f4aab91ba2ea6e0f94025e133e54f0583243dc9273c9c8bc81439181a1b414ca795220c7a3eb6d67953b0839aeb03e555ecd496886ea1fc019f71e4e82fda312c015aff03689f01d0fd5f68e7e5abd8274bac7966824ea3e111ab11c122bbd96aa55ae0e96488185e09342150782edb847652163c5beb4b95dd79ca23bd8c0a182670f4413e5a3a2d0eb9207b791010b594ad8e0f09395650f2bc46425176099ab8307ee06d70d9a34c8a2f5f0e6200fa9489a913be0ae46dac3bcc7c7333224f54dc46cea561fa8c3c07ca9712211739fc4e3b471e2c3b336ce0fa12f1edb367fd1b209bd75d80839c75acf222a2c39d3357f45dc42ffd4aba7a575c07e64bbc6fd635120b2479069d30b07cc035c51791ff71e2dc00714d7836e759cf2d75aca6eeef0883c2ff9b5a8cdbfb9e8fca68b0592baea79851a3663fa0c3e7ffc95ace444f5a9e99e06b8f6bc2c9f6caf733810ec997aeb4fb0c96c6fbdd4fd06bfdf6b4ff75beb2996a4f68446f87d5beb1fb512db85d0c6d7ffb8bd3e28ff0b69afa137ece182ffd85f11402fa6bdc67e98db57ea7ed4e25f56ff42338ffd0ba99efad7bb9e6e3943ff428ce4fe4537c0c9e0870fb97fe55ddf7efacbc847ce7e9de4f6815234ade6117bbe22be4731c7dd64112e29b04992e1389077ea86308c2d68d81e402603147b5892474ae2291c93c70d7a3e72dc388120b325f19a8c87054fd444ba24a69a88f04935116a3dff957d98f1ff97e3c66c3d849b8f9937be793d2c4db85e7cf3698366bf996903c414b24de09e3d0e1df81029af671e3a5e68d5dec358b7184c69002c12e7e7a4a7c18be64f7ce385ce737d7019063a10103464d13c7a83990a5b4bcc35d9eeebcea830df5d20c40ad9f97a2d38388d38926546237007e01185091402a65fd57eee2de846788477710b7a8200c70062711d4734c8940cc99ba66f551c3a2372a1686665a62c4932e21cb0bdc6fd7dfdb96f885341b5346d95de50647c8de11cab60036cc2d04b0c078ddcce1b1204f4a1904469a4d0d0813c7b805179cb31e3c70a47604e5671e659e1901204240d9db0c5bd765673b7ce7361ccd24f58837115c4661a2f85ee8947a04933d7573c42d8c4b422922f70201f2e0237ca61218ea32d9de6b7f919f6882c42d265c0edac69ba613faeece4d938a74293a87f2641e3de093b01ab5930c73831171ae23942e89ce7eb001c9a8ccb0a037bc2f206ec1f1932714fa296913330f8fa03511b18c5230a5d24c80443714e5432b593b33d567aee30580f3fff4ed75930c1a33b4a03c6313bb1c3884ff16a25c951a335057d53504dea06182d85208a4a972afa04d61681b839279a2a89af55494627bdeecbffe0faa0eecc06b6ab0132a833d1163a053683b95e80a9a0fe0f2e0e3a08907e590561303153ec12f57d8094a9df68b8e1e68069989213a912f3870267a02d0e392b7ce65d608110ca20a21c750f320e546cfb66435c12e2dda998c1d1783928b2cd007edfe547b9efe0a0233ce94012c5181afe511134de4a0411f39bd7172727e5eb7398b3e3f837c7c81f1d10421b2266622cb8ef61e286df263a29391ad92d28ef82e71cd72056e9f5e3274a8a1caef0470a951cc75ce99e0224780eae0b3c20854928c8f4408aa21ce79425fe3184f63465e3f287427e88062abf3d98179229a70dcad59036e16894405490b964186f0790289702e8a765e9d7e11f40136cfc92230487570dfacb21e5a70afa1f57b2df975ef678a378df68630a45d64bbf953216edf45a518620eaeff53f2835910f2c36fe913590e2fbfddfa123f726', 0);


--
-- Data for Name: imports; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: members; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.members VALUES (1456074443980800033, 1456074443980800038, 1);
INSERT INTO public.members VALUES (1456074443980800034, 1456074443980800038, 1);
INSERT INTO public.members VALUES (1456074443980800035, 1456074443980800038, 1);
INSERT INTO public.members VALUES (1456074443980800036, 1456074443980800038, 0);
INSERT INTO public.members VALUES (1456074443980800037, 1456074443980800038, 0);


--
-- Data for Name: meta; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.meta VALUES ('schema', '3');
INSERT INTO public.meta VALUES ('commands:1456074443980800000', '3dc7f0622eca9231601d1f72a784602e18b761ed6b738ded4f2b200a37aee0a1');


--
-- Data for Name: moves; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.moves VALUES (1456074443980800038, 1, '1456074443980800038', 1, 1767225600, 1, 'aside', 0, 1, '[{"kind":"began","to":[-1],"facts":{"title":{"text":"Delta","by":0},"system":"delta","seat":{"text":"Gwen","by":1},"imported":false}}]');
INSERT INTO public.moves VALUES (1456074443980800038, 2, '1456074443980800042', 2, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Wren","by":2},"seat":{"text":"Ann","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800038, 3, '1456074443980800045', 3, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Maren","by":3},"seat":{"text":"Bob","by":3}}}]');
INSERT INTO public.moves VALUES (1456074443980800038, 4, '1456074443980800048', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"check","to":[-1],"facts":{"names":[{"text":"Wren","by":2}],"task":{"text":"Pick it","by":1},"focus":null,"pace":"free","hearing":false,"skill":null,"again":null,"fits":[]},"card":3}]');
INSERT INTO public.moves VALUES (1456074443980800038, 5, '1456074443980800051', 2, 1767225600, 1, 'public', 0, 1, '[{"kind":"sealed","to":[-1],"facts":{"who":{"text":"Wren","by":2}}},{"kind":"bid","to":[2],"facts":{"who":{"text":"Wren","by":2},"ap":1,"skill":{"text":"Locks","by":2}}},{"kind":"lifted","to":[-1],"facts":{},"card":3},{"kind":"checked","to":[-1],"facts":{"who":{"text":"Wren","by":2},"band":"success","research":false,"score":{"skill":{"text":"Locks","by":2},"level":6,"ap":1,"dice":[],"luck":0,"tested":true,"lapsed":0,"reason":null},"number":4,"si":3,"again":false},"card":3}]');
INSERT INTO public.moves VALUES (1456074443980800038, 6, 'propose:1456074443980800054', 2, 1767225600, 1, 'aside', 0, 1, '[{"kind":"change_asked","to":[-1],"facts":{"seat":{"text":"Ann","by":2},"who":{"text":"Wren","by":2},"draft":1456074443980800054,"changes":[{"what":{"text":"Burglar","by":2},"before":2,"after":null,"signed":false},{"what":{"text":"Stealth","by":2},"before":4,"after":null,"signed":false},{"what":{"text":"Shadowing","by":2},"before":5,"after":null,"signed":false},{"what":{"text":"Security","by":2},"before":4,"after":null,"signed":false},{"what":{"text":"Locks","by":2},"before":6,"after":null,"signed":false},{"what":{"text":"Alarms","by":2},"before":4,"after":null,"signed":false},{"what":{"text":"Circus child","by":2},"before":2,"after":null,"signed":false},{"what":{"text":"Acrobatics","by":2},"before":4,"after":null,"signed":false},{"what":{"text":"Climbing","by":2},"before":5,"after":null,"signed":false},{"what":{"text":"Knife fighting","by":2},"before":4,"after":null,"signed":false},{"what":{"text":"Cook","by":2},"before":null,"after":1,"signed":false}]}}]');
INSERT INTO public.moves VALUES (1456074443980800038, 7, 'offer:1456074443980800059', 4, 1767225600, 1, 'aside', 0, 1, '[{"kind":"offered","to":[-1],"facts":{"seat":{"text":"Cat","by":4},"draft":1456074443980800059,"reasons":{"text":"Whaler 9 is too high for depth 1, where the most is 2. Lower it, or put it under a more general skill.","by":4},"who":{"text":"Ahab","by":4},"sheet":[{"text":"20/20 HP · 10 C · 9 skill points","by":4},{"text":"Whaler 9","by":4}]}}]');
INSERT INTO public.moves VALUES (1456074443980800038, 8, '1456074443980800063', 3, 1767225600, 1, 'public', 0, 1, '[{"kind":"character_offered","to":[-1],"facts":{"seat":{"text":"Bob","by":3},"who":{"text":"Maren","by":3},"to":{"text":"Dev","by":5},"character":2}}]');
INSERT INTO public.moves VALUES (1456074443980800038, 9, '1456074443980800066', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"clock_moved","to":[-1],"facts":{"name":{"text":"Dawn","by":1},"segments":4,"filled":0,"change":0}}]');
INSERT INTO public.moves VALUES (1456074443980800038, 10, '1456074443980800071', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"npcs_added","to":[-1],"facts":{"who":{"text":"Guard","by":1},"names":[{"text":"Guard","by":1}],"hidden":false}}]');
INSERT INTO public.moves VALUES (1456074443980800038, 11, '1456074443980800074', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"setting","to":[-1],"facts":{"name":"foes","value":{"text":"cunning","by":0}}}]');
INSERT INTO public.moves VALUES (1456074443980800038, 12, '1456074443980800076', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"round","to":[-1],"facts":{"number":1,"hurt":[]},"card":5},{"kind":"fight_started","to":[-1],"facts":{"distance":5,"names":[],"left_out":[]},"card":5},{"kind":"health_taken","to":[-1],"facts":{"party":[{"character":1,"who":{"text":"Wren","by":2},"hp":20,"max_hp":20},{"character":2,"who":{"text":"Maren","by":3},"hp":20,"max_hp":20}],"after_round":false}},{"kind":"planned","to":[0],"facts":{"who":null,"round":1}},{"kind":"sealed","to":[-1],"facts":{"who":null}}]');
INSERT INTO public.moves VALUES (1456074443980800038, 13, '1456074443980800079', 2, 1767225600, 1, 'private', 0, 1, '[{"kind":"planned","to":[2],"facts":{"who":{"text":"Wren","by":2},"round":1}},{"kind":"sealed","to":[-1],"facts":{"who":{"text":"Wren","by":2}}}]');


--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: snapshots; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.snapshots VALUES (1456074443980800038, 2, 0, 1, '\x78013d52cb7283300cfc179d7d485f17cefd8b4e87516d034e8ccdd872da0c937fef2a106e92b55aed2eac2441a2a76e25f17f421d7dfa284c867e6ed49dee86aaaf35e444dd8ba190faa395d2bc213b71612bbe545028fa56c5cfa0713b4df522218d3ac61bbb1812ae9d0c0dd9e391664e8d23ee157ff5283a1a5ad4be5e428cfd924312e03eb0e1fc22536f79a16e3b3ea17ac5a0e4961c94d99c9c6255e8b915187833c4cbb602f9163848ed5984ed05c8816385099ee796823c5c6ecc2e58a8a43c0caaac6deea7304efdb9cd7ad550cc69dcbb77433295fc8b8c100196aaf0a8996a209255c84ad57a759ee00e4a627e08f8fa36347172b9a949ed6c6c9a8b960149ee25388f88195f6963b9860a8cdbd04be4dbb386e284d09f387b502e25cfcbb1ef933b502a7553b852e2f9502a5c46afe236335cf0b7e0e22339ec88afcfe1807876eafb3f180bca27');
INSERT INTO public.snapshots VALUES (1456074443980800038, 3, 0, 1, '\x7801b5553d6f1b310cfd2b81660ff9683a784bd3add93274280283d6e9ee14eba4ab44c5498dfcf73eeabee20276d1a18b219dc5c747f2913c28b6ec8c5a1f149b57566bf5d53826b552db37b5be7c5fa96452b2c1abf5d54a59bf99af1cb35929dd5224cd262681b8921f5b95b79e3ac0aaefd178a085bd3751adaf578a32b76138a6d618de7cf8d0c4907b18c1a0b55505cb754d2ec18f0f6ce0e2c71300b62183a8cfcead541f2247b2f3bd400a8bb4b3ce89c5418d4cbee4d8388ac076e6c5b842a627d0e311b8a3c6ead1e3fb6ab67b64438edbc5ee13dcce766a8205b353002d55616f7db340dc1e414c1ece40189da3e5b705e15f493c04bd4b8bf9e7630213fc690677485df701e0d8ffe3df01ee6dd4395de8d6ba6ae101412cb93ce35dc7b025b6fa248323f8d340f7ce76db33a5b85b1c9d06f9e66d6d2e6adbb47c04759c93335080d6a143409b22d349cc2db47f7d293a7add4ce77dc8be8240f13971f6dea0bbc69ea80c2d174da945e7dc22b5960d2ab5287f6eedc21b0fa6d6de590f00b537d4a3c1855392097083631ff6d2af372b15c9376864747f6da3f4a07427fa746205d1d32febf10414b7390ac44850082f1717f6b006ce18b3e0989fd9f6bdc424e36469ba99f283216e4dbc7826bd330c8b3fb84394214b4f8fdcaf711cb9435a237710fbffdc5153aa5ec86bc9113c6296ed113d4e985c3c97ed1d21048a8818310626cca12b4c0319b007fcc7141b2303492ea1375e04262011c5c619ffc80cdcf9022ec73ac42630cbac94aba334abeaf00e900a55d35c26f830328b6ea5b8e335c4cec48f4214abf406ce1d8a5d8deb201916b10b337ca3ca4d25af431145473e231821fa827909cb1a031af752ed4d1f6c99b3b708a5323db71b4d50fbb04426ad175561c3e850c485b458ff9c2316117448fd60020169a80f2b6743cc9005288d7aa3aecbde0eb10ec895d5b284425d0b335123cc5b34eee63977d26d4858f0cd7843ff728bb2e1155200a3c424da975a240e42048b451b11fb903cedca582d996fc957d84c6385b4cbd3c29afaf1a9600eab1288342fad179bf006929002f68edea633180f0218bdcd907d0c5d3fdb1b2fd2183809d581e1b4c006db236121ae88ad0f8f2573b0118d4a6d712cfa18c17e034864af4d');
INSERT INTO public.snapshots VALUES (1456074443980800038, 4, 0, 1, '\x7801ed57c16ee33610fd1583671f36d9a6287cdb66db4b13f4e0023d148531a628893145aa14196f6af8dffb86a2a428a8bc7581a0975e0c52e6bc792467de0c4f22e86094d89c44505f82d888cfca04126bb17f119b0fe7b5e854d76967c5e6662db4dd8dd3e0a35a0b5993271994ef18e2867f7491d65a6a002b7ef5ca02cd1dadf26273bb161443edfa61572b1576af3e54dec5164630a87551c0725392e9e0c7baa0e0e2b7df01b07711446d34662d5ae783273dce1324b3e80eda18b63889cce4fbe82b431ed8463d2b93c8b4047a2103375469993d9ed7a3dd362832a19eecbe81dbd14e0cb060b6045053e18eda5613c4dd0c62f0700142c9e875789910ae25f1e0e4a19bccbf9d1318e097197cc2d135af00e6feb75f07b8d75ec66e256b6d8a890702623acb0bdea5777b0a5a2e3298c12f03dd1bddec2f5cc5a7c9d132c84f56976a55eaaa0e33a8f9995c8002b4740d36b44b613a04738dd8bffdc071f465378c8f2eda02018acf5d88d62a6457ce8942d13491d4d5c89c3b1cad0e0a373545fe98da8937160ca97dd01600e2a8a8458233a78e15e02386ad3b72be7e5c0b4fb6422223fb4bed3907393b91a7032b043dfda92d9680e23e7a86c80499f03431ee086be0e43d338efa23eab6e53db19c4c4937527e50146ae5574f240f2ac0e20d7704a58b9cd399fb2d86993b422b7307b1f7e78e3ba5e299ace433824768d911bbc708ca15c66b3b630b8e3c768c3dba40d0a11ba8010bec09ff05f2956241e2896b95e50063108fcbc618ffb0061e6c02e761e97ce54260ade4a9a16e8caad31920056e4d86a4e0bd64a6b8e5cbcd53e71be55f07228c6e991e0b390e31cbe7234b1e4e372b392263106e0ce74a8e0fefaae48f49a8afd5f11f8c6a92d88f86e039898fe85171840b32fe230e12fbcfc5639eeb23f605738382b82ac873146790b90a2707cb000fac3793edd5041e91edafe4f3bacd6f8d52ed92f31e7999f956d6eedf54de9f4db132909f4815926a3cb5f9ce07f065f70faa52b3ad5f0bb00d54965fd5fb252220f64e62ff1dce6451ecef4ddce3ff377af956eb6fb024eb2594f9bfd5fa5f6a2d0f2b695ca8ffb1deff2dfffff5fe3abd3f43c05f50a31a14f722b7ff9d0adcdc7025c2372acc50e24b979a80866c44f1e2c2f48cfe1896251a72cc5375dfb54ea7befa0e7751a836d43b49e86efa47c3d0dba42e022f0ae952338132a8ed53f47878409ca8ed4d109612dd069e183b0a016d0028e5fe829a265addefb5472eb4e447872b4b66c6dd07cc6b08e7ee2936dc5d41449cadf20c3a106a9469acc211c0a80b509abef676c131113c24a4e2e6a62f9608ce44802b6d4db6c04b24576469229f0bff31a42486c0ec9f46c0a7f191f2ac3bac4175e5d5ada197610cc67dc1cfde46c8d6bba61deda166a92de05500ce0c87074b6f3b6b24b02f8f571e3ca693830df7247cb718a67ea0dfe0f92fbc659e68');
INSERT INTO public.snapshots VALUES (1456074443980800038, 5, 0, 1, '\x7801ed574d6fe33610fd2b06cf2e908fa65bf8b64ddb4b13b4400af45014c698a224c614a95264bc69e0ffde3714254541e55d17087ae9c52065cee3e370e6cdf045041d8c129b1711d4a72036e27b650289b5d83d8bcdc5712d3ad575da59b1b95c0b6db7e334f8a8d642d6e44906e53b86b8e41f5da4b5961ac08adfbcb2407307abbcd85cad05c550bb7ed8d54a85edab0f9577b185110c6a5d14b0dc94643aec635d50d8e2f73f00b07311446d34662d5ae783273dce1324b3e8f6da18b6781199c977d157863cb08d7a5226916909f442066ea8d232ef785c8f760f419109f564f735b61dedc4000b664b003515eea06d3541dccc20861d4e402819bd0ecf13c2b924ee9cdc7793f937730203fc32838f705df30a60beffc3e7016eb597b15bc95a9b62e28180987c796277e9dd8e82968b0c66f0cb40b74637bb1357f171da6819e427ab4bb52a75558719d4dc2727a0002d5d83036d53980ec15c23f6af2e388e3e6d87f1c1455b2040f1b90bd15a85ecca3951289a2692ba1a997303d7eaa0705353e48fa99d7863c190da7b6d01200e8a5a243873ea5801ae316cdd81f3f57a2d3cd90a898cec2fb5e71ce4ec449e0eac10f4f497b658028abbe819221364c2d3c4b803ac8193cfcc38eacfa8db96cfc4723225dd48f94e51a8955f3d92dcab008b37dc11942e724e67ee571866ee08adcc1dc4de9f3bee948a27b2927d841da165079c1e23285718afed882338f23831cee80241872ea1062cb02ff82f90af140b124f5cab2c071883785c36c6f88735706f13380f4be72b17026b254f0d756354bd1c0152e0d664480ade4b668a5bbedc3c75be51fe7520c2e88ae9b190c389593eef59f2e0ddace4888c41b8319c2b393ebcab92df27a13e57c77f30aa49623f1a82e7243ea247850b1764fc473812e7cfc5639eeb23f609738382b82ac873146790b90aa70d9601ee586f26dbb309dc23db5fc9e779877f304ab54b9bf7c8cbcc1f64edfe4de5fdd9142b03f9895421a946afcd4f3e802f6f7fa72a353bfab9000f81caf2b37abf4404c4de49ecbf854f16c5fed6c41dfe7fa3976fb5fe124bb25e4299ff5badffb5d672bf92c685fa8bf5fe1ff9ffaff7e7e9fd1102fe8c1ad5a0b817b9fdef54e0e6862b11be516186125fbad4043464238a1717a627f4c7b02cd190639eaafbb6753af5d537b88b42b5a1de4a4277d33f1a86de267511785148979a0994416d1fa3c7c303e2446d6f82b094e836f0c4d8520868034029f717d434d1eafeac3d72a1253f3a5c593233ee3e605e4338b78fb1e1ee0a22e26c9567d08150a34c63155c00a32e4069fadadb05c744f090908a9b9bbe5822381301aeb435d9022f915c91a589ec17fe6348490c81d93f8d804fe323e549775883eacaab5b43cfc3188cfb829f771b215bef9a76b4879aa5b680570138331c1e2cbdedac91c0b93c5e79d831790e36dc93a4bbbd1e2a3d5c9e8f9ffa0ef82f3874eadc46e63e51d64aeed3777cfdea12dc4b3cfd120af7087cfab16fcbcf3e569fab235606eaf6bc537e64fec2998e575baf4fecfdd2e17530b8b9a5748da5575c716b453e9d77682bf969372c45f7a971cdfda14bdd5f07f064eab1ae79efb7f4cfa26263b3e36629d58c2f66d5e922fb637c20a750dc2b384484dd879b8b8bf2436ab409cf6beef1fa0086478730da71ffd59fab930ebd479e34f4bc351137914d104092af96334d7764d067f7f1c4671f3c82cb8d12d0a38b4bd2260ea0dc27a6b6b0dfe3f8379f554578');
INSERT INTO public.snapshots VALUES (1456074443980800038, 8, 0, 1, '\x7801cd58cb6e243514fd95c8eb46ca833028bb21c08644200589c568d472bb5c5d4ebbecc28ff484a8ff9d73fda84a4553191a140d9bc8aef81edfe7b9d7fdc4820a5ab2ab2716e4a7c0aed88f5207ce566cf3c8ae4e0f2be6a5f7ca1a7675b662caacc76d7051ae98e8b8e32248e709e28cfea8269d35bc072cfbc3490334bb37d2b1abf315e33174362f7d2765583ffbb075360e108240a79a0692572dd71ef7181b24aef8f011001b1ba1a8895aafd8605d705c8dfb04495af89dd29a249e58d1e487e8b69a3b606bf920755266e0502f14e09e6f9528371e56a3dc5d905c876e92fb16d78e72acc242b325808e3776afcc7682b89c41d41b5e8190223a151e27846395b8b162e727f1efe60a54f8650ddec375fd3380f9fd775f06b8564e447f223aa59b490f24c4e4cb576e17ce6e785062518319fc32d0b556fde69550bc9f2e5a06f9c5a8569eb46adb8519d4dc27af40015ad81e06ad539ad664ee90fbe7a794479fd675bdb7d13448507cf6211a23515da5261ac9a78de0be43e55cc2b52a48446acafcb1b493de38504b7ba70c00d85ef201054e3a7962800b2c07bba77abd5831c7cd16858cea6f95a31aa4ea449d56ad90f4fc2f6570042a6ea22388a220293c6db4dd431a38c566c2917f46350c6413d1c95474a3ca3792874eba937b2e763240e285ee484a1ba9a68beee75816dd915a457728f6f6ba23a6bc79e046908f7023b86c0febb1027385c944b6b1dcc160986803070d9d810c885f9f0e38cadd56121fd1c60ed2507e118643acb1c67f3e9ce1a69d49e04487ad755b1b0271256d35f763563d1d80d2206a222406cf9499f296825bb6d6f5d23d4f44089d937e44e47062a1cf5ba23c78b7303932a31237967326c7873765f2db44d4c7f2f84f5af689ec4741e839910fcba870e1028dff0c47c2fed23ce6b53e62bf22aed1104f1aee288b0bc89c85d305cb0037c43793ecd10adca2da9fd1e771c6df692987a5cb33f2b2e677a2b3ffa6f3feaa9b130dfa897c8ba21abd36b7bc822f5f7f23b77266fab1007781b7ed17f97e491128f64664ff3d7cb248f6d73a6ef0ff177cf992ebcf70a4f02598f9eb72fdef9d12bb13a16de8fe31df7f56ffff09dfa72e784008fe23e12381de96efa1a37f448fead1dc9b32fe7b1968b8a156846fbcd1b5c5b7360d013d3711dd8b3ad303e66348b618c8b14fdd7d3d5895e6ea4bc4a29143e8d68263bac98f863adba429022f0a61d330813ea8cc7d747878809cf89045909602d3069e186b1e02c600a854e60bdef7d1a8dcdb3272a3043d3a6cdb9266347d40bc0371aeef634fd31548c49a6dd981074287368d537001847c00d3e4e6eb832545f0901092869bdc2c919c4901eab41d370d5e22d492b1133a925f68594b124b60e6a7d101068d8f9407e57106dd954e0f9a3fd63534ce1dbfdc36420ecef6c3280f364b73019d0270d1b03e58b2ec6c92805d0eaf3cdc587392669214db8bdae9e1f2623e6b2c2c866f2c26751a23cb9c283a2976e93bbe7e4363488ba75f42a11981ac1fe7b6f2ec23f6393fe064e07e47379547e66f54e978b5657e22efb716af83eae681a730b64e921e9de42ed95bc74a7adad5a3983e15c29c8d6e550e07f0441ab22e68a42cea6bd592d3c9ae97fa7ff67c32774180ed3b808ce6ccac854dc80c64a18f02c320352ecccdb0416040af26088b6182b22bdb3222d5675a76dcd8f2302850f92099738653e2e88868bc9c2ff1990f9e229d87464f9365c91313fb0dcd7d487baf728d65e7d5a4a83e03f8cb901f15be67171d1149af9a9243e38f0ac9e29d4412b1b07977797adabe4b8f138e9f246830ce458f2caca5b7a19935e782ff1a2eeef9e33ac725ab86e216148c1438cf35de40b4fdf0916aa2662bc25132a5a631573a527ea4c02139d3c85eb67f03dcd6c67c');
INSERT INTO public.snapshots VALUES (1456074443980800038, 9, 0, 1, '\x7801cd58cb6e243514fd95c8eb46ca833028bb21c08644200589c568d472bb5c5d4ebbecc28ff484a8ff9d73fda84a4553191a140d9bc8aef81edfe7b9d7fdc4820a5ab2ab2716e4a7c0aed88f5207ce566cf3c8ae4e0f2be6a5f7ca1a7675b662caacc76d7051ae98e8b8e32248e709e28cfea8269d35bc072cfbc3490334bb37d2b1abf315e33174362f7d2765583ffbb075360e108240a79a0692572dd71ef7181b24aef8f011001b1ba1a8895aafd8605d705c8dfb04495af89dd29a249e58d1e487e8b69a3b606bf920755266e0502f14e09e6f9528371e56a3dc5d905c876e92fb16d78e72acc242b325808e3776afcc7682b89c41d41b5e8190223a151e27846395b8b162e727f1efe60a54f8650ddec375fd3380f9fd775f06b8564e447f223aa59b490f24c4e4cb576e17ce6e785062518319fc32d0b556fde69550bc9f2e5a06f9c5a8569eb46adb8519d4dc27af40015ad81e06ad539ad664ee90fbe7a794479fd675bdb7d13448507cf6211a23515da5261ac9a78de0be43e55cc2b52a48446acafcb1b493de38504b7ba70c00d85ef201054e3a7962800b2c07bba77abd5831c7cd16858cea6f95a31aa4ea449d56ad90f4fc2f6570042a6ea22388a220293c6db4dd431a38c566c2917f46350c6413d1c95474a3ca3792874eba937b2e763240e285ee484a1ba9a68beee75816dd915a457728f6f6ba23a6bc79e046908f7023b86c0febb1027385c944b6b1dcc160986803070d9d810c885f9f0e38cadd56121fd1c60ed2507e118643acb1c67f3e9ce1a69d49e04487ad755b1b0271256d35f763563d1d80d2206a222406cf9499f296825bb6d6f5d23d4f44089d937e44e47062a1cf5ba23c78b7303932a31237967326c7873765f2db44d4c7f2f84f5af689ec4741e839910fcba870e1028dff0c47c2fed23ce6b53e62bf22aed1104f1aee288b0bc89c85d305cb0037c43793ecd10adca2da9fd1e771c6df692987a5cb33f2b2e677a2b3ffa6f3feaa9b130dfa897c8ba21abd36b7bc822f5f7f23b77266fab1007781b7ed17f97e491128f64664ff3d7cb248f6d73a6ef0ff177cf992ebcf70a4f02598f9eb72fdef9d12bb13a16de8fe31df7f56ffff09dfa72e784008fe23e12381de96efa1a37f448fead1dc9b32fe7b1968b8a156846fbcd1b5c5b7360d013d3711dd8b3ad303e66348b618c8b14fdd7d3d5895e6ea4bc4a29143e8d68263bac98f863adba429022f0a61d330813ea8cc7d747878809cf89045909602d3069e186b1e02c600a854e60bdef7d1a8dcdb3272a3043d3a6cdb9266347d40bc0371aeef634fd31548c49a6dd981074287368d537001847c00d3e4e6eb832545f0901092869bdc2c919c4901eab41d370d5e22d492b1133a925f68594b124b6096a7113aeae501568d2f9507e571102d964406cd1feb1a6ae7b65fae1c710767fb619407a5a5e1804e01b8a8595f2d5976364ec03887a71e6eac894983490af0456df7f07bf1016b2ccc86832cc6759a25cbb0283a2976e93bbe7e43b3488bf75f42a141815c300e6fe5ed4714747ec0c9c0fd8e6e2a2fcddfa8dcf174cb244521682d9e08d5d7034fb16c9d243d3ac95db2b7ce96f4beab4731822ac43a1bddaa1c13e08934695dd05c59d4d7aa25a7935d2ff5ffecf964ee8200db770019cd99590b9b901e48451f052642ea5e189e6183c0945e4d10161305a558b66544aa6fb5ecb8b1ef615aa01a4246e734a7c4d111d1783964e2331f3c453a4f8e9ec6cb922726f61b1afe90fb5ee542cbceab49517d06f097213f2a7ccf2e3a22925e352587c65f1692c53b89246261f3eef2f4b47d975e281cbf4bd0749c2b1f5958eb6f43836bce05ff355cdcf3c7758e4b560dc52d281829709e6b3c8468fbe123d544cd5684a3644a4d63ae74a4fc48814372a6b9bd6cff06ac5ec761');
INSERT INTO public.snapshots VALUES (1456074443980800038, 10, 0, 1, '\x7801cd58db6ee33610fd1583cf2e904bd32dfcb69b6d5f9aa00552a00f8b85415394c5982255928a370dfcef3dc38b640551b66e116c5f0251d60ce77ae64c9e5850414bb67a62417e096cc53e4a1d385bb2cd235b9d1d96cc4bef95356c75be64caac876370bd5c32d170c74590ce938a73faa3aaf8ade12dd4b23f9c34d066f7463ab6ba5832de87c6a647df4819d6472fb6cef61d8420d0a8aa82e4aae6dae31e6383c4159f3e43c1c6f630d4f45a2f59675d705c0de7a892acf03ba535493cb16cc987de6d3577d0ade583d4d1988ec3bc9015b77cab44bef1b01ce4ee82e43a34a3dcf7b8769063452d2c9b53d0f0caee95d98e2aae262aca0dafa890a2772a3c8e1a4e35e2c68a9d1fc57f981a50d4cf5bf01ea16b8f144cefbffbba826be544ef17a251ba1aed40418cb17ce576e1ec860725662d98a89f5774ad55bb792515efc78be695fc62542d17b5da3661a26a1a93575441b5b02d1c5ac7322dc5dca0f62fcea88ebeaccbf3def6a64281e2b50fbd3112dd957ba2927c3c08ee1b74ce1542ab8244a6c6ca1f5a3bda8d0f4a6bef948102b697bc4383934d9e10e0128f9ddd53bf5e2e99e3668b4646f7d7ca510f5277a24f8b55287afe9732f804266e7a472ab28164f078d0760f69e8c93e931ef967afba8e7c2238199b6e30f946f2d048b7b8e7622703249ed98ea2b43df574b6fd028fd9769456b61d86bdbdedc829af1eb8111423dc082cdbc37b3c01b9c2e822db58eee0305cb4810386ce010684af4f077ccadd56121ed1c176d2507d910e875ce319bf7c3ac74d3b1395131cd6d66d6d08849574d4dc0f55f57480960a591321227882cc58b794dc7cb4ae95eeb810217441f611902388193e6f09f210dd8ce4a88c02dc789c22395ebc2992df46a03e15c77fd2b28d603f08c2ce117c58d28a10cec0f8cf0824fccfc363daeb83ee57c43506e2a2e28eaa382b99a270bc605ec10de1cd287bb201b7e8f623f83ccdf93b2d65377779d23c6ff99d68ecbf99bcbfea6aa1013f3ddfa2a986a84d3d2fcae7afbf915b3971fd54057781d7f557f17ece1018f64660ff2362320bf6d7badfe0f76778f91cebcff149c64b20f3b7c5fadf1b25760ba16d68fe31debf68ffff04efe3143c2005ff11f051406f8bf7b0d13f6246b518ee55a6ff5e062237348af08e57ba8cf8da4612d072d3637ad1647a003f86640d428e739ceeebceaac8abaf908b4a76a1590b0e76939686c26d228bc046216c24139883cadcf70e8b07c0897749046529c036b062ac7908a0013029f30bdeb6bd5169b625cd9512b474d8ba26cb887d40bc0170aeeffb96d81540c49a6d3e01074283318daf100208f900a449c3d7074b8660911092c84d1a9628ce68c0b0550c44e523c7b44fed46cabcdca661b3c225355611220088c5b3b5a6e17eed61bad865a70e4876c34d851587663d4e42f714707a2cbd8e47189b772e8ceaab03c235ac400fcae3435c47229de68fe519f1487c22fb32e8ed9c6dbb411e581959077d05c5d9ffb20e25d9094f41d41c7648dc582a9e184fac9ccbc22390d01c5c5659c41391b7d80388a466162a1a8928d07bbcfd8e484e8dc5326a2106422118829d974ac2b60b8a58e01e011c7efe8d70043be1988eda62f72849ec782c92da49b2a391dc457f0b69a5c5b17c0a6eab5044c9e95aa59c20282252b84b22acd97cad6a0afa4bf6bff87d74774680ed1b04617067e22d7c4279a0c67d2f4035692c8295c30701fa5f5c101654856a37f932682a4b600adc30504143a839d12aa97f228f8c35898a3d66af90e09da74ce30750524fbc35d789e9db0db14ad4bb57a98353f04a519498215fcf537e52fa8e2e3a21935e55b986867f59448f771245c4c2e6ddd5d959fd2eae3e1cfff020da9d20055558fa6f438c38d582ff16216ef9e35ac7bc24d3d0dc82921113e7b9c68645c74f9fa9274ab5221db9524a1973a57baa8f983814675c08f2f16f8482e4d2');
INSERT INTO public.snapshots VALUES (1456074443980800038, 11, 0, 1, '\x7801dd584d6fe33610fd2b06cf2e10e7a35bf8b69b6df7b0095ac0057a0816064d5112634a54492ade34f07fef1b8a94ac2072eab6c116bd18a22c3ecee7e3cc3c31afbc966cf9c4bcfcead9927d94da7336679b47b63cdbcf9993ce2953b3e562ce54bdee97deb672ce44c92d175e5a47100bfa5159f8b6e61560d96f56d64033bb5a5ab63c9f33defad2748fae94d2af0f5e14d6b40d366143a9b20c3b9739d70ee7d4c64b1c71f705001bd342d0bad57ace1a63bde5aa5f074892c26d95d6b4e38945493eb4b6d0dc025bcb07a983300d87783e0257bc50229eb89ff7fb565e72edcb61df258eedf7b1040bc9a6004a9e999daa8b01e26a04914e380221456b957f1c104e15e2c688ad1bb67f3f1620c14f4bf01ea6ab0e00c6e7af5e07b85656b46e264aa5b3410e04c460cb23a70b6b36dc2b3129c1087e1ae85aab6a73c415ef8783a6413ed72a97b35c15a51f418d6d72040ad0c25450681dc234057389d83f3fa338faba4ecf3bd3d6190214af9d6feb5a22bb624e64920f0bc15d89ccb982699597f0d410f97d6a07b9f1414aedadaa01c0769237487092c911035ce0b1313bcad78b39b3bc2e90c8c8fe5c59ca41ca4ee469920a41cfff50353e81889bd612441490041e16daecb01b385167c291bfb7aa694827a29321e97a916f24f7a5b4b37b2eb6d263c733d91194a6a59c8eb29fe331ca8ed08ab243b0b7971d3ee5d903af05d9082782cb76d01e4f602e3fa8c836865b280c158de7a0a105c880f8f5698f4fb92d24f1112d4c236b8a2fc2b0f0359ef1cfdd02276deb004e74981b5b18ef892b69a9b9eba3ea690f940c5e133e30784799216ec9b971696c25ed612062d339c947440e2346fabc25ca8375239323321271e371cce478f1a64c7e1b88fa541eff51cb2a907dbf11720ee4c33a54987082c67f8221a17fbc3cc6b9de631fd9ae7121ce326e298a23c89885c301d30037c437c3de9305b845b61fd0e769caafb494cdd4e11df2b4e42b519abf73f3feacb39906fdb4bc4052f5561b6b9ec0a78fbf91851ca97e2ac0caf33c7f95efa70481606f44f63fc02693647faddb0dfe7fc697cfb97e814f225f8299bf2dd7ff5a2ab19d096d7cf997f9fe45f9ff237c1f6ec13d5cf00f091f01f4d67c7f99f81ea911f9fe534bd754cff7b069e27bbac247953b5e24be4fbbfefdf23d219f58bc3792db175277cc7e1df634837c06f9e1f69dedb817078dc069209fd40361189b51b7d4b3d9a802662f4b72844216704caa17e9f9c47af10c824c52c88a8c870f5ee1904b7c123904e11339046abd7dcdd53769ffcb7a71923fe0e6530ac637e78f3d08e111356e85e6208be303273d354754cae21dcf746a1172139a888ad72daa5faa6c1fd05f63678e861eebd01dac1ba3425f7e055d33d9f8722d38baa36ee8907aa3d0856022214c68465047abfabeb5185c203379d36d013909742b1851acb9f768232052ec4f7855b5b5ea6ae30e395382861626cf4932ea5eb0bd44e1b5be6f2beace90b6a62ee20ad1ee4b94f9f80a26c026e751a974c5bbf38604c12042486a8eba621b975b10a09f4af481fb91a35be8528dc09c2cba62758943728c32a881802d9ef16ac9ddda4174b18d4aede1ec92d7194624d42b6025744b06a7c794e87884b071668352ff6a0f73f5239407e5f0218ea32d8de68fe919f6e8fa91a84b8fdb585335fd7ed45a707ca73180a3fe699cd2ed1df539b09ac50c0a27a688a78e2944ce45ba97e0d0685c9619d8139637982350931bbb58514a5881dee3ed77d424e5184c0514bad1c804bdb1e3508a78ed9c2ce6b98301fbbf7fa13a0433a5c11db9c1ec2239b1e12148722b498e121c19f48d4135eae8d11b2b0451ecb454e71318458416f0821ade28be563919fd25f95ffc3ea83bb181ed4a18a15767a42d74427820c65d2bd0aad24584ae1e3ae0624b79e18441ab43b14b43b403a43444ea0cd75f6168632839912a5dfe843e34c42422f6b0fbc50ede38f234fe404beb88c6c83850b16eab0d75a58877a7ba0cee8c978222d90cfe7aeef293dc7770d0099e742a8b31d48f3c83c65b8920627ef3eeeaec2c7f770173361c03534a808e52108529ff36d45177b1f04d4c5cf1c7b50e7ee94443720b7246709ce31a131a5ade7da19cc863b4c21d3152521873a55b8a8fe038782e0c14e2f24f4d9b4747');
INSERT INTO public.snapshots VALUES (1456074443980800038, 12, 0, 1, '\x7801dd584d6fe33610fd2b06cf2e10e7a35bf8b69b6df7b0095ac0057a0816064d5112634a54492ade34f07fef1b8a94ac2072eab6c116bd18a22c3ecee7e3cc3c31afbc966cf9c4bcfcead9927d94da7336679b47b63cdbcf9993ce2953b3e562ce54bdee97deb672ce44c92d175e5a47100bfa5159f8b6e61560d96f56d64033bb5a5ab63c9f33defad2748fae94d2af0f5e14d6b40d366143a9b20c3b9739d70ee7d4c64b1c71f705001bd342d0bad57ace1a63bde5aa5f074892c26d95d6b4e38945493eb4b6d0dc025bcb07a983300d87783e0257bc50229eb89ff7fb565e72edcb61df258eedf7b1040bc9a6004a9e999daa8b01e26a04914e380221456b957f1c104e15e2c688ad1bb67f3f1620c14f4bf01ea6ab0e00c6e7af5e07b85656b46e264aa5b3410e04c460cb23a70b6b36dc2b3129c1087e1ae85aab6a73c415ef8783a6413ed72a97b35c15a51f418d6d72040ad0c25450681dc234057389d83f3fa338faba4ecf3bd3d6190214af9d6feb5a22bb624e64920f0bc15d89ccb982699597f0d410f97d6a07b9f1414aedadaa01c0769237487092c911035ce0b1313bcad78b39b3bc2e90c8c8fe5c59ca41ca4ee469920a41cfff50353e81889bd612441490041e16daecb01b385167c291bfb7aa694827a29321e97a916f24f7a5b4b37b2eb6d263c733d91194a6a59c8eb29fe331ca8ed08ab243b0b7971d3ee5d903af05d9082782cb76d01e4f602e3fa8c836865b280c158de7a0a105c880f8f5698f4fb92d24f1112d4c236b8a2fc2b0f0359ef1cfdd02276deb004e74981b5b18ef892b69a9b9eba3ea690f940c5e133e30784799216ec9b971696c25ed612062d339c947440e2346fabc25ca8375239323321271e371cce478f1a64c7e1b88fa541eff51cb2a907dbf11720ee4c33a54987082c67f8221a17fbc3cc6b9de631fd9ae7121ce326e298a23c89885c301d30037c437c3de9305b845b61fd0e769caafb494cdd4e11df2b4e42b519abf73f3feacb39906fdb4bc4052f5561b6b9ec0a78fbf91851ca97e2ac0caf33c7f95efa70481606f44f63fc02693647faddb0dfe7fc697cfb97e814f225f8299bf2dd7ff5a2ab19d096d7cf997f9fe45f9ff237c1f6ec13d5cf00f091f01f4d67c7f99f81ea911f9fe534bd754cff7b069e27bbac247953b5e24be4fbbfefdf23d219f58bc3792db175277cc7e1df634837c06f9e1f69dedb817078dc069209fd40361189b51b7d4b3d9a802662f4b72844216704caa17e9f9c47af10c824c52c88a8c870f5ee1904b7c123904e11339046abd7dcdd53769ffcb7a71923fe0e6530ac637e78f3d08e111356e85e6208be303273d354754cae21dcf746a1172139a08815e06ff23742cba71aa83598e8e1eebd01eac1ba342637e056533d9f8722d38daa36eea909aa3d0866024214ce8465048abfabeb5985c203579d36d013b09b42b9851acb9f7e82320536c507855b5b5ea8ae30e395382a61626cf49326a5fb0bd44e5b5be6f2b6acf90b7a62ee20ae1ee4bd4f9f80a36c026e751aa74d5bbf38604c1244248ea8eba6a1bb75b10a01f4bf491fb91a35de8728dc09c2cba6a75894372cc32a883802d9e116bc9ddda4174b18d4aede1ed92d7196624d42c6025744b16a7c794e97884b07168835aff6a0f73f5339407e5f0218ea32d8de68fe919f6e81a92a84b8fdb585335fd7e145be4d9a03180a3fe699ed2ed1d353ab09ac5100a27a690a7962984ce45ba98e0d0685c9619d8139637182450971bdb58514a5881dee3ed77d425e5984c0514bad2c804bdb1e3548a88ed9c2ce6b98301fbbf7fa1420443a5c11db9c1f02239b1e12148722b498e122419f48d41356ae9d11c2b04516cb554e7131845841ef0823ade28be563919fd25f95ffc3ea83bb181ed4a18a15767a42d74427820c65d2bd0abd24d84b61e3ae0664b79e18441af43b14b53b403a43445ea0cd7df61e8632839912a5dfe844634c42422f6b0fdc50ede38f234fe404feb88c7c83850b16eab0db5a58877a7ba0cee8c978222d90cfe7aeef293dc7770d0099e742a8b31d4cf3c83c65b8920627ef3eeeaec2c7f770173361c13534a808e52108529ff36d45277b1f04d4c5cf1c7b50e7ee94443720b7246709ce31a231a5ade7da19cc863b4c21d3152521873a55b8a8fe038782e4c14e2f24f552f47bb');


--
-- Name: blobs blobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (game, name, seat);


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
-- Name: erasures erasures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (game, seq);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


--
-- Name: imports imports_person_channel_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_person_channel_key UNIQUE (person, channel);


--
-- Name: imports imports_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (game);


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
-- Name: cards_unposted; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX cards_unposted ON public.cards USING btree (game) WHERE (retry IS NOT NULL);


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
-- Name: blobs blobs_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blobs
    ADD CONSTRAINT blobs_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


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
-- Name: erasures erasures_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: imports imports_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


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


