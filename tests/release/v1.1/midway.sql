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

INSERT INTO public.cards VALUES (1456074443980800040, 'm1', 1, 0, NULL, 1456074443980800041, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"📖 **Delta** begins, run by Gwen. Press **Join** to play."}],"components":[{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800040:join","style":3,"label":"Join","disabled":false},{"type":2,"custom_id":"d1:1456074443980800040:tutorial","style":2,"label":"Tutorial","disabled":false},{"type":2,"custom_id":"d1:1456074443980800040:help","style":2,"label":"Help","disabled":false}]}],"pings":[]}');
INSERT INTO public.cards VALUES (1456074443980800040, 'm2', 3, 1, NULL, 1456074443980800046, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"👋 **Wren** joins the story, played by Ann."}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800040, 'm3', 4, 1, NULL, 1456074443980800049, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"👋 **Maren** joins the story, played by Bob."}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800040, 'm4', 6, 1, NULL, 1456074443980800052, NULL, 0, '{"content":"","embeds":[{"color":8422542,"description":"🎯 Check · see below"}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800040, 'm6', 7, 1, NULL, 1456074443980800057, NULL, 0, '{"content":"","embeds":[{"color":5793266,"title":"🎯 Check","description":"**Wren** and **Maren** attempt: *Open the vault*\n❌ **Wren**: **Narrow failure**\n↳ Locks 6 + 4 AP = **10** vs 11 · SI −1\n❌ **Maren**: **Utter failure**\n↳ Fire 4 + 3 AP = **7** vs 11 · SI −4"}],"components":[{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800040:luck:3","style":3,"label":"Call on luck","disabled":false},{"type":2,"custom_id":"d1:1456074443980800040:skills-used:3","style":2,"label":"GM: Disallow","disabled":false}]}],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800040, 'tracker', 7, 2, NULL, 1456074443980800042, NULL, 0, 'f9d3e848bebffe93');
INSERT INTO public.cards VALUES (1456074443980800040, 'm7', 8, 0, NULL, 1456074443980800059, NULL, 0, '{"content":"","embeds":[{"color":14722342,"title":"🤼 Contest","description":"**Wren** and **Maren** face off: *Grab the key*\n​\n🔒 Sealed: Wren\n⏳ Waiting for Maren"}],"components":[{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800040:bid:4","style":1,"label":"Bid","disabled":false}]},{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800040:you","style":2,"label":"For you","disabled":false},{"type":2,"custom_id":"d1:1456074443980800040:gm","style":2,"label":"GM","disabled":false},{"type":2,"custom_id":"d1:1456074443980800040:resolve:4:open0","style":2,"label":"GM: go on","disabled":false}]}],"pings":[]}');
INSERT INTO public.cards VALUES (1456074443980800062, 'm1', 1, 0, NULL, 1456074443980800063, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"📖 **Escalation** begins, run by Gwen. Press **Join** to play."}],"components":[{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800062:join","style":3,"label":"Join","disabled":false},{"type":2,"custom_id":"d1:1456074443980800062:tutorial","style":2,"label":"Tutorial","disabled":false},{"type":2,"custom_id":"d1:1456074443980800062:help","style":2,"label":"Help","disabled":false}]}],"pings":[]}');
INSERT INTO public.cards VALUES (1456074443980800062, 'm2', 3, 1, NULL, 1456074443980800068, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"👋 **Brannoch** joins the story, played by Ann."}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800062, 'm3', 4, 1, NULL, 1456074443980800071, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"👋 **Sable** joins the story, played by Bob."}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800062, 'm5', 5, 0, NULL, 1456074443980800075, NULL, 0, '{"content":"<@1456074443980800035> 🎲 Call for a roll is waiting for you.","embeds":[{"color":14722342,"title":"🎲 Call for a roll","description":"The GM calls on **Sable** to roll **DEX**.\n​\n⏳ Waiting for Sable"}],"components":[{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800062:roll","style":1,"label":"Roll","disabled":false}]},{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800062:you","style":2,"label":"For you","disabled":false},{"type":2,"custom_id":"d1:1456074443980800062:gm","style":2,"label":"GM","disabled":false},{"type":2,"custom_id":"d1:1456074443980800062:resolve:3:open0","style":2,"label":"GM: go on","disabled":false}]}],"pings":[1456074443980800035]}');
INSERT INTO public.cards VALUES (1456074443980800062, 'm4', 5, 1, NULL, 1456074443980800073, NULL, 0, '{"content":"","embeds":[{"color":15105570,"description":"⚠️ **Brannoch**: **Succeed at a Cost**\n*Force the gate*\nEscalation ⚀ 1 + STR 3 + 1 Hero Point = **5** · 3 points left\nNow: Escalation ⚁ 2 · Trouble ⚀ 1"}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800062, 'tracker', 5, 2, NULL, 1456074443980800064, NULL, 0, 'ecfd2cb016ba1f46');
INSERT INTO public.cards VALUES (1456074443980800078, 'm1', 1, 0, NULL, 1456074443980800079, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"📖 **Delta** begins, run by Gwen. Press **Join** to play."}],"components":[{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800078:join","style":3,"label":"Join","disabled":false},{"type":2,"custom_id":"d1:1456074443980800078:tutorial","style":2,"label":"Tutorial","disabled":false},{"type":2,"custom_id":"d1:1456074443980800078:help","style":2,"label":"Help","disabled":false}]}],"pings":[]}');
INSERT INTO public.cards VALUES (1456074443980800078, 'm2', 3, 1, NULL, 1456074443980800084, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"👋 **Wren** joins the story, played by Ann."}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800078, 'm3', 4, 1, NULL, 1456074443980800087, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"👋 **Maren** joins the story, played by Bob."}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800078, 'm4', 5, 1, NULL, 1456074443980800090, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"**Guard** enters the story."}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800078, 'tracker', 9, 2, NULL, 1456074443980800080, NULL, 0, '58a460f6fd9ff4d7');
INSERT INTO public.cards VALUES (1456074443980800078, 'm5', 9, 1, NULL, 1456074443980800093, NULL, 0, '{"content":"","embeds":[{"color":5793266,"description":"A fight begins, at 5 m."},{"color":8422542,"description":"⚔️ Round 1 · see below"}],"components":[],"pings":[],"tidying":true}');
INSERT INTO public.cards VALUES (1456074443980800078, 'm9', 12, 0, NULL, 1456074443980800101, NULL, 0, '{"content":"","embeds":[{"color":5793266,"title":"⚔️ Round 1","description":"⚔️ **Wren** hits **Guard**: **3 damage**\n↳ Knife fighting 4+4 = 8 vs 3+3 = 6\n↳ Knife 3 + SI 2 − armour 2\n⚔️ **Maren** hits **Guard**: **1 damage**\n↳ Staff fighting 4+4 = 8 vs 3+3 = 6\n↳ Club 1 + SI 2 − armour 2\n🛡️ **Guard** misses **Wren**\n↳ Spear fighting 3+3 = 6 vs 4+4 = 8"},{"color":14722342,"title":"⚔️ Round 2","description":"Last round: Guard −4\n❤️ Wren 20/20 and Maren 20/20\nNPCs: 1 hurt\n​\n🔒 Sealed: Wren and GM\n⏳ Waiting for Maren"}],"components":[{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800078:plan:5","style":1,"label":"Plan","disabled":false},{"type":2,"custom_id":"d1:1456074443980800078:plan-again:5","style":2,"label":"Same again","disabled":false}]},{"type":1,"components":[{"type":2,"custom_id":"d1:1456074443980800078:you","style":2,"label":"For you","disabled":false},{"type":2,"custom_id":"d1:1456074443980800078:gm","style":2,"label":"GM","disabled":false},{"type":2,"custom_id":"d1:1456074443980800078:resolve:5:open0","style":2,"label":"GM: go on","disabled":false}]}],"pings":[]}');


--
-- Data for Name: drafts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: erasures; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.games VALUES (1456074443980800040, 1456074443980800029, 1456074443980800032, 1, 8, 1, NULL, NULL, '{"timers":{"4":{"progress":"open0","length":0,"due":null,"remind":null,"awaited":[3]}},"members":{"1456074443980800033":false,"1456074443980800034":true,"1456074443980800035":true},"layout":{"cards":{"4":"m7"},"buttons":{"m6":[3]},"lingering":{"m6":["luck:3","skills-used:3"]},"offers":{}},"next_return":null,"threads":{},"warned":[]}', '\x7b227365617473223a7b2231223a7b226964223a312c22706572736f6e223a313435363037343434333938303830303033332c226e616d65223a224777656e222c22676d223a747275652c2270726573656e74223a747275652c22616374697665223a6e756c6c2c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73652c2261776179223a66616c73652c226261636b5f6174223a6e756c6c2c226a6f7474696e6773223a5b5d2c227265717565737473223a7b7d7d2c2232223a7b226964223a322c22706572736f6e223a313435363037343434333938303830303033342c226e616d65223a22416e6e222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a312c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73652c2261776179223a66616c73652c226261636b5f6174223a6e756c6c2c226a6f7474696e6773223a5b5d2c227265717565737473223a7b7d7d2c2233223a7b226964223a332c22706572736f6e223a313435363037343434333938303830303033352c226e616d65223a22426f62222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a322c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73652c2261776179223a66616c73652c226261636b5f6174223a6e756c6c2c226a6f7474696e6773223a5b5d2c227265717565737473223a7b7d7d7d2c226c6173745f6964223a342c22656e646564223a66616c73652c226c6f636b6564223a5b5d2c2272656f70656e6564223a5b5d2c22616374696e67223a6e756c6c2c22756e646f5f6d61726b223a352c227061636b223a6e756c6c2c227061636b5f6279223a302c22616476656e74757265223a6e756c6c2c2273656564223a307d', '\x7801dd584d6fe33610fd2b06cf5e209fdbd6b7edf6e3d0047b48811e8285415394c59812558a8c370dfcdffb861f92e5ae92789160815e7625851cbe19cebc79e347e694d3922d1e99935f1c5bb05fa4769ccdd9ea812d4e7673d6c9ae53a6618bd33953cdb27f75d6cb391315b75c38693b32714affa822ac6d780db3ec2f2b1b5833db465ab6389b33ee5d65e2635749e9967b1fd6d6f8169bb0a15245819d8b92eb0ee734c6491c71fb190656c60368e3b59eb3d65867b9eadf834942d16d94d6b4e39125243f7bbbd6dcc2b696f75207302d073c970cd77cad443a7137eff7dd38c9b5ab867d1738b6dfc7b259209b3250f1c26c55b31e4c5c8e4ce4139e302185b7ca3d0c168e057165c4a61bb6bf1f03c8e6a7117c40e8ea3d03e3f36f9e37f05159e1bb99a8942e061c488821964f9c2eac5971a7c4248291f969431fb5aa574f5cc587e1a069237f34aa94b352ad2b3732358ec913a6605a981a0e2d439ae664ae90fb672794475f96f9796b7c532041f1b973be6924aa2bd54421f9f0227857a1722e115ae5246e6ac8fcbeb4036e2cc8a5bd510d0cb0ade42d0a9c3075c400e7786ccd96eaf57cce2c6fd62864547fa92cd5205527ea34a342d2f37f54832580b8f2964c2480047878d1668bddb0937c263bf26fafda967c223a198aae877c25b9aba49ddd71b1910e3b0eb023298da79a4ed8cff098b023b51276007b7becb8535edcf346508c7022b86c0beff104e672838b6c65b885c370d1380e1a3a051910bf3eeeb094dbb5243ea217d3ca86f28b6c58dc359ef197db0b9cb4698271a2c3d2d8b5718eb8925e35effaac7adcc14a815b132e3078a4cc90b774b9e9d5d85adafd44c4a633c247448e2026fabc26ca4374139323333271e371cce4f8f0a64c7e1d88fa581eff55cb3a907dbf113807f261d12a423841e3bf2190f03f358f71adf7b69fd8aed1106705b794c5c9c89885c301d306ae886f86bd4703b846b5efd1e771cedf6829dba9c3a3e569e437a232dfd2793fe962a6413f9eaf51547dd4c69e67e3d3c75fc9b51cb97eac811bc7cbf259be9f0202606f44f63f22269364ff51fb15fe7ec097875c7f8a25892fc1ccdf97ebffac94d8cc8436ae7a31df7f15ffff8befcf91406fcbf73b10f8037a548de65e24f9df4947e2865a11bef142e7165f9a20026ade78742fea4cf7d0c7d8594290e33d74f7656b54d0d597b88b42b6ae5a0a0e75138786ac6d828ac044214c1013e883aab9f3168307c889b7710bd252406d60c45872e720030029e90b5ed7be51b1b745cb8512347498b22464a43eb0bd02712eef7c4dea0a24629a757a030fb80a6d1aab10026cea1c982636dfce1902824142481237b15922390300eab4156f0a4c22d492f126b4a7b8d0632e493cc2661c8d7670a81f52ee558735e8aeb4bad5fc213f0371ecf8e9b4de646b4dddf6fbc1664117d02a184e08f3c012f78e9404fcb298f27062881cf6902609777b9e3b3d429edc678581c75863a0d44946269d282a2936e13bbebe3b05f612a35fb0421a81bcef755b1afb887dce48d6a5e1328b08fa7ebe8305c7bb0d21487fff04c93383e09bdd73afb3dca3cb290d86877c0b2d0fb75c5a49302bc96d0847569d34f9e5a510a70a59106352aa785bb02782063b2768c93bad4aba1372fbd0bdafae0fd198d8c0b6158cf45e8d83c156481c246903dc380e9a1a0f02e23de317064283322f3ad29bc9235c0aea9e88a0d24232c7eca7a4d21e3775a83df199b71d654114941da9ce94438daf57a4094f499f2bb67887ff53ec72cafc37644784607cf1684b31061ec2f5b82024151613685f12500c90c3af19038474220608f161517c4b22ef47fd88a4ee5491aaadfff92510dd46a2ac983bb9fce1a7f7bca451b0e5f8f1864688488fa8d74c522b52f7b12cbaef9170357f58c62c8dd04083825233a471c735a6457abdfd4c25bae72618fcb5dd7cc3949af23224eac84b6454a62754a017b8a89eef4aaeb4274e48c57a91391bc1ca9c4dc36220af03ce36e89c18c9bf466b61b27b0dd6feddf255606dba992839df8eb32fa86de4e21bbc1b97df4b10e5e20319be5aed89f0fb432eba44e88755d7333bcb8cbee5412c21d131785feca829f07d764e151acb752aa74869a9514e4d548e08a2f91990236a38f6e09727337c0dbf47a4dcfe17c0e6561e', 0);
INSERT INTO public.games VALUES (1456074443980800062, 1456074443980800029, 1456074443980800038, 1, 5, 1, NULL, NULL, '{"timers":{"3":{"progress":"open0","length":0,"due":null,"remind":null,"awaited":[3]}},"members":{"1456074443980800033":false,"1456074443980800034":false,"1456074443980800035":true},"layout":{"cards":{"3":"m5"},"buttons":{},"lingering":{},"offers":{}},"next_return":null,"threads":{},"warned":[]}', '\x7b227365617473223a7b2231223a7b226964223a312c22706572736f6e223a313435363037343434333938303830303033332c226e616d65223a224777656e222c22676d223a747275652c2270726573656e74223a747275652c22616374697665223a6e756c6c2c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73652c2261776179223a66616c73652c226261636b5f6174223a6e756c6c2c226a6f7474696e6773223a5b5d2c227265717565737473223a7b7d7d2c2232223a7b226964223a322c22706572736f6e223a313435363037343434333938303830303033342c226e616d65223a22416e6e222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a312c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73652c2261776179223a66616c73652c226261636b5f6174223a6e756c6c2c226a6f7474696e6773223a5b5d2c227265717565737473223a7b7d7d2c2233223a7b226964223a332c22706572736f6e223a313435363037343434333938303830303033352c226e616d65223a22426f62222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a322c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73652c2261776179223a66616c73652c226261636b5f6174223a6e756c6c2c226a6f7474696e6773223a5b5d2c227265717565737473223a7b7d7d7d2c226c6173745f6964223a332c22656e646564223a66616c73652c226c6f636b6564223a5b5d2c2272656f70656e6564223a5b5d2c22616374696e67223a6e756c6c2c22756e646f5f6d61726b223a342c227061636b223a6e756c6c2c227061636b5f6279223a302c22616476656e74757265223a6e756c6c2c2273656564223a307d', '\x7801ad54cb6edb3010fc973d33801f3de9d64780e69202758016080a81a6688b30cd5549aa8921f8df3b4b3dea9c72e9c520697276666756036597bda56aa06c5f3355749f8cf63a3b0ea4687fa16a7555946c4a7252ad15b9502fdb1c7babc8b43a6a936d4c82b3961fd794bb419f814d9fa20e814d0b447e093652b551a4fbdcf2b84cadb5b9be393846ee3b3cc483d6358d45e583f609b502678b32cfbf00b0e71e8c43efbda28e638eda2dfb94752e74764fdfa9da2afafcedb194fdf1b02bd41e1e9fa8ba5b435cc7c915bd15353aba7044d5c8dee3b9fcbd99f580f3a467a7f7e8d92206e833772cdf8ac1c17f14f3e5fee728e6ebc722a688802745e47b62565771f292b23da3b5f6d6e7647386f0d2b0c6eac6bb00df568a0e2cdda6b30ebdf6503cb5f5b9541c9baa485829122e38013345d26438d4dac875c72e88151fd0a55c27f70a3cc05c12810e1f0e581f2580422e7344e2064ac60a81d15ae3d99c00209eb73a34707dda19dfcf617050359d02738c2210f512883f0e2e5bc452603aaf2ff33af62188e973b505b28b7cee96f73634cbad4215f9aacb7c286a9c1105b73d958467a45882526234b761a055b110b14236b6e88bd07cd1b1017d69c21c3dcc952e211ce4d6385212afb15dc41da60235d88ba6814e2e60413a9d204cce717ab786d6034653a04b78b1c0dd69d4e7188b8aed1557c55db939fd3ffa3a7f03fe8d89d802a2069ca78762747162b3a04ca978fb0a6cdc689e64d133275ba3b1855ef96ec05e6c4a5265d6526d3824fbbbb7c1087ef9085cff02af368020', 0);
INSERT INTO public.games VALUES (1456074443980800078, 1456074443980800029, 1456074443980800039, 1, 12, 1, NULL, NULL, '{"timers":{"5":{"progress":"open0","length":0,"due":null,"remind":null,"awaited":[3]}},"members":{"1456074443980800033":true,"1456074443980800034":true,"1456074443980800035":true},"layout":{"cards":{"5":"m9"},"buttons":{},"lingering":{},"offers":{}},"next_return":null,"threads":{},"warned":[]}', '\x7b227365617473223a7b2231223a7b226964223a312c22706572736f6e223a313435363037343434333938303830303033332c226e616d65223a224777656e222c22676d223a747275652c2270726573656e74223a747275652c22616374697665223a6e756c6c2c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73652c2261776179223a66616c73652c226261636b5f6174223a6e756c6c2c226a6f7474696e6773223a5b5d2c227265717565737473223a7b7d7d2c2232223a7b226964223a322c22706572736f6e223a313435363037343434333938303830303033342c226e616d65223a22416e6e222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a312c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73652c2261776179223a66616c73652c226261636b5f6174223a6e756c6c2c226a6f7474696e6773223a5b5d2c227265717565737473223a7b7d7d2c2233223a7b226964223a332c22706572736f6e223a313435363037343434333938303830303033352c226e616d65223a22426f62222c22676d223a66616c73652c2270726573656e74223a747275652c22616374697665223a322c226e6f7469636573223a5b5d2c22696d706f72746564223a66616c73652c2261776179223a66616c73652c226261636b5f6174223a6e756c6c2c226a6f7474696e6773223a5b5d2c227265717565737473223a7b7d7d7d2c226c6173745f6964223a352c22656e646564223a66616c73652c226c6f636b6564223a5b5d2c2272656f70656e6564223a5b5d2c22616374696e67223a6e756c6c2c22756e646f5f6d61726b223a352c227061636b223a6e756c6c2c227061636b5f6279223a302c22616476656e74757265223a6e756c6c2c2273656564223a307d', '\x7801ed595d6fdb3614fd2b069f3d20cec750f8adcbb63e34c11e32600f4161d0142531a1449522e36686fffbce2529c90a22a7ee92f5617d692599f7f0f27ef29e6c99534e4bb6dc3227bf38b664bf4aed389bb3f5235b9eece6ac956dab4ccd968b3953f5aa7f75d6cb391325b75c38695b8258d03f2a0b6b6b5e0196fd65650d34b3a9a565cbd339e3de95263eb6a5946eb5f7a1b0c637108240a9b20c92cb9ceb16fbd4c6496c71fb09006be3a168edb59eb3c65867b9eadf032469d1de2bad4962cb9226bf785b686e81ade583d4419986433d97802b5e289176dccd7bb91b27b976e520778e6d7b39d6c142b32980926766a3ea6280b81841743b1c8090c25be51e07846395b832e2be1dc47f1e2bd0c14f6bf01ea6abf600c6fbdfbc0c70a9acf0ed4c944a67831e0888c196077617d6acb95362528311fc34d0a556d5fa802bde0f1b4d837cac552e67b92a4a37821adbe40014a085a970a05508d32e984bc4fee909c5d19755f7bc31bece10a0f8dc3a5fd712d9957222937c7811bc2d91391730ad72129e1a22bf4feda0371674a97daf6a00b08de40d129c746aa9029ce1b1311bcad7b339b3bc2e90c8c8fe5c59ca41ca4ee469a715829effad6a2c818a6b6f092229480a0f2fda6c200d9c7466c2919fbd6a1a3a13959321e97a95af2477a5b4b33b2eeea583c413dd1194c6534e27dd4ff19874476825dda1d8dbeb0e9ff2ec81d7826c841d51cb36383d9e50b9dc7044b636dce2c038a2711c6568816240f575cbc4195b9eef20c06d21a92a6df1621a595394119285c7f18c5f6ecfb1df7d1db6a0a2981b5b18e7a862d2abe66d1f5bdb1d5032f84eb850c763e10cd14b2e2653f30a6e451e860293a9d6d131a2afbc6dac6af7a28e2b2c4ec557f3a0371a404066dc39f8092e882700288ed43b3c0a6d7828b87434edb1385a885a4ffc1d811cb22abde6aa566d190c90a20a912785caf654da7087b242368a4d69fdb82a398576387a8bf2dd993f5a860efd4d3af71efa6f348fe65ce53cc414f93593b9846bf63f59997bf82756128a0c2c6bcb1018db145729ac7aa52be4f9aa7f6b6134f2c319c509e2a89276bf2ce1e329198cda3a522a35d36b6a80706deaeba8135d1bc7e3b8afe3c39bf6f5ebd0b68fedeabf695985d6df0b42cfa115b1880a5b4e34f5df9150387fba4a8c2b7f8f7d405ce37a34cb907203c8b827870da601aea8fb0cb2472b708ddabfd74c8f3bfc8d96b299da3c224f6b7e234af32df7b03f743643c1293c2f5062274cdf814f6f7f250b393afad8742f03dc389ee72f76ff291c28f646adff1d6c32d9fa2fb55fe3f727ddf369e75f6049ea9ee8d3dfb7f3ff592a713f13dab8f2abbbffb3faffe8fe6fd9fd63d3ee7a6c6ad174fdf8d1648f6bb268d2b1c9a214a726fbc1d34db16fb208e4aec9d22d7a343ce343d7643ba9d79fa03be423e7e74672fb4cbd1cb79c883d5db63fa2e3e08a370b773dd824e9701cc807f54018c6664458f420a321943dafc981babd40e37e6e644363f99a91ed048a4cd6ed1b321e16bc50b8cfb124156eec9a0a378ef5f6634fcf93fcaf4636a4621ad94079210605aec8f84fd577de82373bdd7523102ee40786b87788aad71de27213ee46c30c97eaf3bf1de368ae1e7115df6d8c3ba2c5d075e059a599d8731b7cd5cf4291037da341f4b5c6b9a83b45dcbeeacf0f758b89a10e92ed2368091afcb3c4f8b6d2d1e44d218b6f3cd31dab13826a891a577b101644433c60a686640e0eb6b3f1aa312a4cf617488e4c36ae5c090e422b8ee41d9d15882390c8c204fe08d4479733481fde44113433018209acf22ada0c2a25b7f3aaf2b58a744344ce145115cce43969468413c44b4c47ab3b5f11a106f79aba486fa88eae04338355300184c07510bd4549da3a43c90bee5848e2b35218e8c09c86b99a580590cf5087a66ca13d713df4d8d56f3c0233b2e140e43dabf1a05aacc1084dab1bcd1fbb67681ce99db45b0fd9585335bd3c46964070d02a00270d3b8e3aca8e68239ccb82d8c78ec17290211a8a7c8bc740fed049833be881a67b38235923904e30a733e06a89484c4c615c4edff1f5a7058e026e2280b2da57ebc4f0971e532d496d4aacebfb42777ba05646c6cf38466b98f97c071c5441107cd92a50fbb79ff0b3082cd905fdb8875d54089e7d3e4765f4d78b141d9fbdf478231bafb53199eacf0f4da51ecc81db12c5268d06543083abb1e75036610b5093f8eb44cf74ee76ff008a48469a', 0);


--
-- Data for Name: imports; Type: TABLE DATA; Schema: public; Owner: -
--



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

INSERT INTO public.meta VALUES ('schema', '3');
INSERT INTO public.meta VALUES ('commands:1456074443980800000', '3dc7f0622eca9231601d1f72a784602e18b761ed6b738ded4f2b200a37aee0a1');


--
-- Data for Name: moves; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.moves VALUES (1456074443980800040, 1, '1456074443980800040', 1, 1767225600, 1, 'aside', 0, 1, '[{"kind":"began","to":[-1],"facts":{"title":{"text":"Delta","by":0},"system":"delta","seat":{"text":"Gwen","by":1},"imported":false}}]');
INSERT INTO public.moves VALUES (1456074443980800040, 2, '1456074443980800044', 2, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Wren","by":2},"seat":{"text":"Ann","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800040, 3, '1456074443980800047', 3, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Maren","by":3},"seat":{"text":"Bob","by":3}}}]');
INSERT INTO public.moves VALUES (1456074443980800040, 4, '1456074443980800050', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"check","to":[-1],"facts":{"names":[{"text":"Wren","by":2},{"text":"Maren","by":3}],"task":{"text":"Open the vault","by":1},"focus":null,"pace":"free","hearing":false,"skill":null,"again":null,"fits":[]},"card":3}]');
INSERT INTO public.moves VALUES (1456074443980800040, 5, '1456074443980800053', 2, 1767225600, 1, 'private', 0, 1, '[{"kind":"sealed","to":[-1],"facts":{"who":{"text":"Wren","by":2}}},{"kind":"bid","to":[2],"facts":{"who":{"text":"Wren","by":2},"ap":4,"skill":{"text":"Locks","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800040, 6, '1456074443980800055', 3, 1767225600, 1, 'public', 0, 1, '[{"kind":"sealed","to":[-1],"facts":{"who":{"text":"Maren","by":3}}},{"kind":"bid","to":[3],"facts":{"who":{"text":"Maren","by":3},"ap":3,"skill":{"text":"Fire","by":3}}},{"kind":"lifted","to":[-1],"facts":{},"card":3},{"kind":"checked","to":[-1],"facts":{"who":{"text":"Wren","by":2},"band":"near","research":false,"score":{"skill":{"text":"Locks","by":2},"level":6,"ap":4,"dice":[],"luck":0,"tested":true,"lapsed":0,"reason":null},"number":11,"si":-1,"again":false},"card":3},{"kind":"checked","to":[-1],"facts":{"who":{"text":"Maren","by":3},"band":"utter","research":false,"score":{"skill":{"text":"Fire","by":3},"level":4,"ap":3,"dice":[],"luck":0,"tested":true,"lapsed":0,"reason":null},"number":11,"si":-4,"again":false},"card":3}]');
INSERT INTO public.moves VALUES (1456074443980800040, 7, '1456074443980800058', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"contest","to":[-1],"facts":{"names":[{"text":"Wren","by":2},{"text":"Maren","by":3}],"task":{"text":"Grab the key","by":1},"focus":null,"pace":"free","hearing":false,"skill":null,"again":null,"fits":[]},"card":4}]');
INSERT INTO public.moves VALUES (1456074443980800040, 8, '1456074443980800060', 2, 1767225600, 1, 'private', 0, 1, '[{"kind":"sealed","to":[-1],"facts":{"who":{"text":"Wren","by":2}}},{"kind":"bid","to":[2],"facts":{"who":{"text":"Wren","by":2},"ap":4,"skill":{"text":"Locks","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800062, 1, '1456074443980800062', 1, 1767225600, 1, 'aside', 0, 1, '[{"kind":"began","to":[-1],"facts":{"title":{"text":"Escalation","by":0},"system":"escalation","seat":{"text":"Gwen","by":1},"imported":false}}]');
INSERT INTO public.moves VALUES (1456074443980800062, 2, '1456074443980800066', 2, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Brannoch","by":2},"seat":{"text":"Ann","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800062, 3, '1456074443980800069', 3, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Sable","by":3},"seat":{"text":"Bob","by":3}}}]');
INSERT INTO public.moves VALUES (1456074443980800062, 4, '1456074443980800072', 2, 1767225600, 1, 'public', 0, 1, '[{"kind":"rolled","to":[-1],"facts":{"who":{"text":"Brannoch","by":2},"opposition":false,"action":{"text":"Force the gate","by":2},"stat":{"text":"STR","by":0},"position":"daring","given":"daring","die":"escalation","face":1,"added":3,"bonus":0,"called_stat":null,"called_position":false,"points":1,"left":3,"total":5,"band":"cost","ands":0,"dice":{"escalation":2,"trouble":1},"naming":null}}]');
INSERT INTO public.moves VALUES (1456074443980800062, 5, '1456074443980800074', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"asked","to":[-1],"facts":{"names":[{"text":"Sable","by":3}],"stat":{"text":"DEX","by":0},"position":null},"card":3}]');
INSERT INTO public.moves VALUES (1456074443980800078, 1, '1456074443980800078', 1, 1767225600, 1, 'aside', 0, 1, '[{"kind":"began","to":[-1],"facts":{"title":{"text":"Delta","by":0},"system":"delta","seat":{"text":"Gwen","by":1},"imported":false}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 2, '1456074443980800082', 2, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Wren","by":2},"seat":{"text":"Ann","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 3, '1456074443980800085', 3, 1767225600, 1, 'public', 0, 1, '[{"kind":"joined","to":[-1],"facts":{"who":{"text":"Maren","by":3},"seat":{"text":"Bob","by":3}}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 4, '1456074443980800088', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"npcs_added","to":[-1],"facts":{"who":{"text":"Guard","by":1},"names":[{"text":"Guard","by":1}],"hidden":false}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 5, '1456074443980800091', 1, 1767225600, 1, 'public', 0, 1, '[{"kind":"round","to":[-1],"facts":{"number":1,"hurt":[]},"card":4},{"kind":"fight_started","to":[-1],"facts":{"distance":5,"names":[],"left_out":[]},"card":4},{"kind":"health_taken","to":[-1],"facts":{"party":[{"character":1,"who":{"text":"Wren","by":2},"hp":20,"max_hp":20},{"character":2,"who":{"text":"Maren","by":3},"hp":20,"max_hp":20}],"after_round":false}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 6, '1456074443980800094', 2, 1767225600, 1, 'private', 0, 1, '[{"kind":"planned","to":[2],"facts":{"who":{"text":"Wren","by":2},"round":1}},{"kind":"sealed","to":[-1],"facts":{"who":{"text":"Wren","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 7, '1456074443980800096', 3, 1767225600, 1, 'private', 0, 1, '[{"kind":"planned","to":[3],"facts":{"who":{"text":"Maren","by":3},"round":1}},{"kind":"sealed","to":[-1],"facts":{"who":{"text":"Maren","by":3}}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 8, '1456074443980800098', 1, 1767225600, 1, 'private', 0, 1, '[]');
INSERT INTO public.moves VALUES (1456074443980800078, 9, '1456074443980800100', 1, 1767225600, 1, 'public', 0, 1, '~eJzllU1vozAQhv/Kas6uFEJ64drDHlZ76qGHKIomxGALx0b+aFpF/PeOgQZE2ETaqL30BAwz72vPY3nWJ6ik3kMGtUKt+R4YeAPZerFhUGDuHWQnOAoK6aAUA2tCTE+ahp1LHUc1VD4ks6XjAiUL/4+ChkGOlpJWo3z0HvPqqsUJPH/zlPtiuaa83TtkSxLzaEvuR/9/hyjfJSSUICRFvQ2cwR4PWHLIUgZOGAoXqBzFjxxro0caf7QseK+xIA3ngz5n74J1Q63LjeWx1FVSqanGr0KWwktdjlas+CunxBUDrNvHXuaksKYtq5BX5Ei74i42sF+3wtrFL/phObq41LbjpFCi1M7P+T/XHO3UPxn8084/vcvfoo4N7Y6Ok7RBBrU5ctvp24MJtg1SYov8Tvh/caCf/if95Bb9JxV2d8J/9lgU0+anPwd+8hXwp2wv4E+uhpZ9T+oT/uIW/LZz99L/ju5fof8tV88F/YcB/+oS/2IWfzdtZtnrcNjxTkAES9ta3zoPn4xXDelU2sRztTUhlm7O7o8jd0FzzYutx6o9NzOLqNH699Y6F2gp2h/uqyNJUG+X1LADvm279+g5ElhOBabX2owCrQppqNptP6AjnqbZfABUKIEp');
INSERT INTO public.moves VALUES (1456074443980800078, 10, '1456074443980800102', 2, 1767225600, 1, 'private', 0, 1, '[{"kind":"planned","to":[2],"facts":{"who":{"text":"Wren","by":2},"round":2}},{"kind":"sealed","to":[-1],"facts":{"who":{"text":"Wren","by":2}}}]');
INSERT INTO public.moves VALUES (1456074443980800078, 11, '1456074443980800104', 1, 1767225600, 1, 'private', 0, 1, '[]');
INSERT INTO public.moves VALUES (1456074443980800078, 12, '1456074443980800106', 1, 1767225600, 1, 'private', 0, 1, '[{"kind":"planned","to":[0],"facts":{"who":null,"round":2}},{"kind":"sealed","to":[-1],"facts":{"who":null}}]');


--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: snapshots; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.snapshots VALUES (1456074443980800040, 2, 0, 1, '\x78013d52cb7283300cfc179d7d485f17cefd8b4e87516d034e8ccdd872da0c937fef2a106e92b55aed2eac2441a2a76e25f17f421d7dfa284c867e6ed49dee86aaaf35e444dd8ba190faa395d2bc213b71612bbe545028fa56c5cfa0713b4df522218d3ac61bbb1812ae9d0c0dd9e391664e8d23ee157ff5283a1a5ad4be5e428cfd924312e03eb0e1fc22536f79a16e3b3ea17ac5a0e4961c94d99c9c6255e8b915187833c4cbb602f9163848ed5984ed05c8816385099ee796823c5c6ecc2e58a8a43c0caaac6deea7304efdb9cd7ad550cc69dcbb77433295fc8b8c100196aaf0a8996a209255c84ad57a759ee00e4a627e08f8fa36347172b9a949ed6c6c9a8b960149ee25388f88195f6963b9860a8cdbd04be4dbb386e284d09f387b502e25cfcbb1ef933b502a7553b852e2f9502a5c46afe236335cf0b7e0e22339ec88afcfe1807876eafb3f180bca27');
INSERT INTO public.snapshots VALUES (1456074443980800040, 3, 0, 1, '\x7801b5553d6f1b310cfd2b81660ff9683a784bd3add93274280283d6e9ee14eba4ab44c5498dfcf73eeabee20276d1a18b219dc5c747f2913c28b6ec8c5a1f149b57566bf5d53826b552db37b5be7c5fa96452b2c1abf5d54a59bf99af1cb35929dd5224cd262681b8921f5b95b79e3ac0aaefd178a085bd3751adaf578a32b76138a6d618de7cf8d0c4907b18c1a0b55505cb754d2ec18f0f6ce0e2c71300b62183a8cfcead541f2247b2f3bd400a8bb4b3ce89c5418d4cbee4d8388ac076e6c5b842a627d0e311b8a3c6ead1e3fb6ab67b64438edbc5ee13dcce766a8205b353002d55616f7db340dc1e414c1ece40189da3e5b705e15f493c04bd4b8bf9e7630213fc690677485df701e0d8ffe3df01ee6dd4395de8d6ba6ae101412cb93ce35dc7b025b6fa248323f8d340f7ce76db33a5b85b1c9d06f9e66d6d2e6adbb47c04759c93335080d6a143409b22d349cc2db47f7d293a7add4ce77dc8be8240f13971f6dea0bbc69ea80c2d174da945e7dc22b5960d2ab5287f6eedc21b0fa6d6de590f00b537d4a3c1855392097083631ff6d2af372b15c9376864747f6da3f4a07427fa746205d1d32febf10414b7390ac44850082f1717f6b006ce18b3e0989fd9f6bdc424e36469ba99f283216e4dbc7826bd330c8b3fb84394214b4f8fdcaf711cb9435a237710fbffdc5153aa5ec86bc9113c6296ed113d4e985c3c97ed1d21048a8818310626cca12b4c0319b007fcc7141b2303492ea1375e04262011c5c619ffc80cdcf9022ec73ac42630cbac94aba334abeaf00e900a55d35c26f830328b6ea5b8e335c4cec48f4214abf406ce1d8a5d8deb201916b10b337ca3ca4d25af431145473e231821fa827909cb1a031af752ed4d1f6c99b3b708a5323db71b4d50fbb04426ad175561c3e850c485b458ff9c2316117448fd60020169a80f2b6743cc9005288d7aa3aecbde0eb10ec895d5b284425d0b335123cc5b34eee63977d26d4858f0cd7843ff728bb2e1155200a3c424da975a240e42048b451b11fb903cedca582d996fc957d84c6385b4cbd3c29afaf1a9600eab1288342fad179bf006929002f68edea633180f0218bdcd907d0c5d3fdb1b2fd2183809d581e1b4c006db236121ae88ad0f8f2573b0118d4a6d712cfa18c17e034864af4d');
INSERT INTO public.snapshots VALUES (1456074443980800040, 4, 0, 1, '\x7801ed57c16ee33610fd1583671f36d9a6287cdb66db4b13f4e0023d148531a628893145aa14196f6af8dffb86a2a428a8bc7581a0975e0c52e6bc792467de0c4f22e86094d89c44505f82d888cfca04126bb17f119b0fe7b5e854d76967c5e6662db4dd8dd3e0a35a0b5993271994ef18e2867f7491d65a6a002b7ef5ca02cd1dadf26273bb161443edfa61572b1576af3e54dec5164630a87551c0725392e9e0c7baa0e0e2b7df01b07711446d34662d5ae783273dce1324b3e80eda18b63889cce4fbe82b431ed8463d2b93c8b4047a2103375469993d9ed7a3dd362832a19eecbe81dbd14e0cb060b6045053e18eda5613c4dd0c62f0700142c9e875789910ae25f1e0e4a19bccbf9d1318e097197cc2d135af00e6feb75f07b8d75ec66e256b6d8a890702623acb0bdea5777b0a5a2e3298c12f03dd1bddec2f5cc5a7c9d132c84f56976a55eaaa0e33a8f9995c8002b4740d36b44b613a04738dd8bffdc071f465378c8f2eda02018acf5d88d62a6457ce8942d13491d4d5c89c3b1cad0e0a373545fe98da8937160ca97dd01600e2a8a8458233a78e15e02386ad3b72be7e5c0b4fb6422223fb4bed3907393b91a7032b043dfda92d9680e23e7a86c80499f03431ee086be0e43d338efa23eab6e53db19c4c4937527e50146ae5574f240f2ac0e20d7704a58b9cd399fb2d86993b422b7307b1f7e78e3ba5e299ace433824768d911bbc708ca15c66b3b630b8e3c768c3dba40d0a11ba8010bec09ff05f2956241e2896b95e50063108fcbc618ffb0061e6c02e761e97ce54260ade4a9a16e8caad31920056e4d86a4e0bd64a6b8e5cbcd53e71be55f07228c6e991e0b390e31cbe7234b1e4e372b392263106e0ce74a8e0fefaae48f49a8afd5f11f8c6a92d88f86e039898fe85171840b32fe230e12fbcfc5639eeb23f605738382b82ac873146790b90a2707cb000fac3793edd5041e91edafe4f3bacd6f8d52ed92f31e7999f956d6eedf54de9f4db132909f4815926a3cb5f9ce07f065f70faa52b3ad5f0bb00d54965fd5fb252220f64e62ff1dce6451ecef4ddce3ff377af956eb6fb024eb2594f9bfd5fa5f6a2d0f2b695ca8ffb1deff2dfffff5fe3abd3f43c05f50a31a14f722b7ff9d0adcdc7025c2372acc50e24b979a80866c44f1e2c2f48cfe1896251a72cc5375dfb54ea7befa0e7751a836d43b49e86efa47c3d0dba42e022f0ae952338132a8ed53f47878409ca8ed4d109612dd069e183b0a016d0028e5fe829a265addefb5472eb4e447872b4b66c6dd07cc6b08e7ee2936dc5d41449cadf20c3a106a9469acc211c0a80b509abef676c131113c24a4e2e6a62f9608ce44802b6d4db6c04b24576469229f0bff31a42486c0ec9f46c0a7f191f2ac3bac4175e5d5ada197610cc67dc1cfde46c8d6bba61deda166a92de05500ce0c87074b6f3b6b24b02f8f571e3ca693830df7247cb718a67ea0dfe0f92fbc659e68');
INSERT INTO public.snapshots VALUES (1456074443980800040, 6, 0, 1, '\x7801ed57c16ee33610fd154367178893cdb6f56d9bb69726d8430af45014c698a22cc614a95264bc69e07fef1b8a94aca0cad601825e7a312859f3f8389c797c7c2ebcf25a16ebe7c2cb2fbe58173f4aeda95816dba7627d715c169dec3a654db15e2d0b6536c3a377412e0b519323e1a5eb1862c53faa8cdf1a6a005bfce6a4019a3d18e98af5e5b2a0e06bdb0fbb5a4abf3979b17336b4084240adca1291eb8a7487798cf51253fcfe0700b63680a8095a2f8bd63aef480dcf119259747ba535473c1789c90fc1ed3439606bf9287524d312e8f904dcd04e8934e37139c4dd7b49dad763dc074c3bc4151916cce6006a2aed4199dd08713d81c833bc02214570ca3f8d08e792b8b562df8de11fa70432fc3c834f485d7302309dfffeeb0037ca89d02d44ad7439f240418cb97c6576e1ec96bc12b30c26f0f340375a35db57b6e2d338d13cc82f46557251a95ded2750d39cbc020568611b2c6813cb3417738ddabfbce03afab2c9e3830da64481e275e7833112dd957aa294343e08ea6a74ce3552abbcc44e8d953fb476e48d0f726bef9501407190d4a2c19953c70a7085616b0fdcaf57cbc291d9a191d1fd9572dc83dc9de8d3cc0a454f7f29834f40711b1c4324824c787cd0f68068e0a435338efc33a8b6e535b19c8c4d3750be95e46be9160f24f6d223e2057714a50ddcd389fb2586893b4a2b7107b1f7e78e3da5f2918ce01c614668d901abc708cae5876d3b6209961c568c355a4fd0a115d48005f619ff79723bc982c40fb695860b8c411c361b63fcc31ab837119c8795753beb3d6b253f6aea86aa7a3e02a4c4ae091f15bc97cc58b7bcb9e9d1ba46bad34244d025d363214712937cdeb1e421bb49c9511959b8319c2a395ebcab92df45a13e57c77fd2b289623f0482e7283e458f8a14cec8f8cf4824d69f0e8f69af0fd8af846b1c888b921c57710299aa709c601ee096f5668c3d9bc01dbafd443ecf5bfcbd96b29d9bbc479e677e2f6afb9693f7b32e171af2136887a61ab2365d79069f9ffe56eee464e9e702dc7baaaaafeafd1c11107b27b1ff0e399915fb1b1db6f8ff855ebed4fa153e497a0965fe6fb5fed75a89fd4268ebeb7fadf7ffc8ff7fbd3f4fef8f10f0279c510d0ef732d9ff4e7a36377c12e11d953a1ff1958d26a021137078f1c1f4087f8cc80a861ccff174dfb456455f7d8dbd2865ebeb8d20b89bfed290bd4d7411b851081bcd048e41651e82c3c503e2446d1f82b214701bb8626cc87bd800504afe829a2618d5afb5472e95e04b87ad2a66c6ee03e1358473f3101a765710116b76e9093ae06b1cd3f80a294050e7a134fdd9db79cb4470911092cd4d7f58a23823013e696b32256e22e944163a705ef88fdc921802b3bf1a019f864bcaa3eaf00d4e57febad5f494c760dc1ff869b601b275b6698778a859b405fc158013c37c61e963274602eb72b8e561c69839c4b027897b7b954f7aa43c2d3ffa0ee4cf5b3875b691c9278a5a8a7d7c8fb7dfacc0bdc2d52fa2b047e0d50fbe2d5dfb587d2ed9d6a5cb653611fcfeea08044fdd9e19a4ff3fc3f12c60f8168f1474b67bbc3995c5e521ef424b71972b27f940ae25b9988eec3af9e6973f853955a8823e2795ea770b78225ab048e1e5eadec2c88466cb966a85723b835da7ca94b6e11e1d2b762f919fc25f5c7ffbfd47aad8d3b7845b385bc1bece91f85c6d5bb669e9be8ba07ccf3b50ec3f647640597fc0c2e1233b369b43ed58b89a949f869e363a608fd32c284dc145c33dac3ad270f07da5f28e9e3046579dcdb8df914ebc697a144ede4b546d1048c6501c15291df29ad80047bf9b16fc37d3358c15');
INSERT INTO public.snapshots VALUES (1456074443980800040, 7, 0, 1, '\x7801dd58c16e1b3710fd15816705b0ac386d754bddf6521b39b8400f4620505cae961697dc72492baea17fef1b2eb9ab55b34e15c408d04b42ae388f33c399c7473f33afbc966cf5ccbcfce4d98afd22b5e76cce364f6c757198b356b6adb286ad1673a6ccba9f7a17e49c898a3b2ebc742d412ce81f55c4b586d780657f3a698066f7463ab6ba9c331e7c65bb615b49e9d7471fb6ce86064630a85451c0725572dd621f63bdc416f71f01b0b1018e9aa0f59c35d679c7553f8f90e445bb535a93c5334b9efc1cdc5673076c2d1fa58ece341ceef9045cf3ad1269c7c3bcb7bbf3926b5f0d766fb16d6fc7322c3c9b02a87861f7ca6c0788ab1144dee10508298253fe694038d7891b2b76ed60fe6eec40869ff6e03d52571f018cf7bffb32c0b57222b43351295d0c7ea020865cbeb0bb7076c3bd12931e8ce0a781aeb5aa372f1cc5fb61a36990df8d2ae5ac54dbca8fa0c63979010ad0c2d608681dcb34177385dabfbca03afab4cee3bd0da64081e273eb833112dd957aa2907c9808de56e89c2ba4567989931a2abf6fede83716e4d6de290300b697bc4183934f2d31c012c3c6eea95f9773e6b8d9a291d1fda572d483d49de8d3ec158a9effad0c96c0c54d7004911c24878789b67b580327c54c38f2afa09a8662223a199aae77f946725f49377be062273d2c4e7c4751da403d9d7cbfc430f98ed24abec3b1d7f71d67ca8b476e04e5083b82cbf6881e2330971f42641bcb1d024688d673d0d0026440fcfa7cc052eeb692f88826b69186ea8b301cce1a63fc72ff163bed4c04273a2caddb5aef892b69aa79db57d5f30128054e4df8c8e01d65c6baa5c34d53eb6ae98e0b114697e41f11399298e8f396280fd94d4c8ecac8c48de198c9f1e15599fc3612f5b93cfeab967524fbde107e0ee4c33a54a47082c67f4322117fba3cc6bdde63bf60ae7121ce0aeea88a13c89885e306d30037c43783edd90edca2db8fe8f3bce0efb494cdd4e61df2b4e777a2b25f73f37ed0c54c837e02dfa2a9faac8d23cfe0d3dbdfc8ad1c857e2ec09de765f945be9f72048ebd12d9ff889c4c92fdb50e1bfc7ec297a75cbfc092c49760e6efcbf57f544aec66425b5ffd67beffacffff2fbe5fa2805e97ef0f20f027dc51352ef722c9ff567a12377415e11b2f74bee24b1b4540cd4dc0ed4537d323f4312c4b0872cce3edbe6eac8abafa0a6751c8c6576bc1a16eba4743d6365145e045216c1413b8079579080e0f0f90136f3a1394a580dac01363cdbd870c804b495ff0ba0e4675775b875c28418f0e5b96e419a90f985720cef543a8495d8144acd9a61978c057b8a6b10a298051ebc134dde5db7a4b8ee0212124899beeb244714607e8a6adb829f012a12b1933a103e58586b925310466f7343a20a0fe91f2a85aacc1ed4aab1bcd9ff2181e77377edaad876c9cad9bde1e6c167501ad0270f2303f583adb9192405c0eaf3cec1833071bd224f16c97f9a647ca53f8acb088186b2c943ac9c8a4134525c52e7ec7d7370bf85ee2e91751482350f4bd6e4bcf3e629f4b9275e9719945047d5f1e80e079bb230fd2ef1f207966107cb3471e74967b7438a5c5e3219f42c3e329974e929b95e42ea623ab4e7af9e5a510a70a55d0e5a454dd69014f440db624d752745a95742614f669789f5d1fb33161c0f61540faa8c6c9601b140e8ad4c06f6c074d8d818078cffe0b0ba14195d705d2c3e4275c4aea9188a0d6423177d54f45a5034eea547be2336f5aaa824e50b6a43a530d99506f48132e489f2bb67a83ff53ee72c9fc3b6567a4607cf0b896ba1c0408d7f3929054585740c7928072801afe9639404a277280149f36c5d714f271d6cf28ea5615a9dbfa3fbf44a2db49b415f317573ffcf48e97f4146c38fe78434f888e1ed1af99a436a4eebbb668bf47c1d5fc69dd5569e71a68505069c6326eb9c66b91a6f71fa9458fc204837feb305fb1a4a6a28c853a8a121595e9091d18040eaae7bb922b1d881362b3828de2132e4dff0185b76d7f');
INSERT INTO public.snapshots VALUES (1456074443980800062, 2, 0, 1, '\x78014d51c16ac3300cfd179d7d6861a7dcc656582f1dac850dc608aaa3b4668e9d59f6d610faef93d236f422a467f9e93d6984ecb227a846c874ca50c18a2d7acc2e0630b01fa05a9c0d30312b522d0db850cf654e850cd82326b499120b8f760f9ca9132ebae762cad98583f64043d8781764eec2401b4940e83014f432943366013e61bb7b93f2e97523f179f52171bdd929f2f228f17dbd852f03474ab1eea30bfae7c100e69add49f88466601039b16d253fa849159763125723b02515108af762c147fbad4395114313cb24412aeb8bcad30727aeaea970ce7651d67661f9752c3dcda5bbf738dcf2544210efb73e3b53f62976fdfc9f4233774d526511f57403038db3d399ee76aad7c82996bd1e70291f6e6b18617101f00f532392d5788ade4b2a0b97036ba6a08f91a996b9d73a60475cdb18987e0a05abd65bf44ce77fc554b84f');
INSERT INTO public.snapshots VALUES (1456074443980800062, 3, 0, 1, '\x78014d524d6b1b3110fd2f7356c14e73da5b3f02cd258126d040288b2c8dbd22b2662b699318e3ffde375a7bf14548c3e8cdfb9823d550235377a4ca9f953aba2bce465b832432b43950b73a192a5c8a56bab5a190fae559f3c486dc60b3759573519cb51ec1b7de64f7c0a6efd9a6246e00a27c24ced4dd18b2531d64be9681b9f657855d9669c4477c1882f78cc95b1b0b6625a98c31af7f01b091098cd314a3a15172cd362cef526d6d749e9e7f53f7d5d08fc78736f6cffd53a376fff04cdd9735c48d5242d3db91b739a41da6668911df5727157f2895f760c3d7d614ae15bd6d8667eb634890ba32b41525487b9b261b017566f24aca64e661e8e7dd0beeca01955fdf702a2f881a384b3f4a48cafe16226b5fc227f0007328043ab2dde2bed3cc945c958c908e541c2b81d90d17c5bd01406d1a6cf230eafc7271baf817a0ea5c05e69c1e10ede2e17b80318c2415668cf670b9e72925f5e9326d811cb3ecc7e53f27bf7435aa88a46f2b65c807a70aae3dd5e5aa087ea3fb380733db70a4558bee068e28c10f9b3d88abfc4b4e5842db12d3621429dc63fab949b7b0f44e52e17f1327a706b4753afd077a85f991');
INSERT INTO public.snapshots VALUES (1456074443980800062, 4, 0, 1, '\x7801ad53cb6a1b3114fd97bb56c14eba9a5d1f816693421d68219441d65c7b4465dda9a469624cfebde76a1eb8ab6eb21934423af7bc74a1e24b606a2e54f8a5504377d9d9608b974886f6676a36af8632e7ac3bcdd6908fedfa5bd2c8865c6f93758553569cad7e7c57cf467b02367d4c3646713d10e53972a2e6c6901d4b2fd332f7cca5bdda382619075cc485de771d63f2c1868c59510a63ccd34f00ec6504e338866068905492f5eb7f2eb6543abbc76fd4dc1afaf4f5a18efd7ebfabd4ee1f1ea979b785b841b2af7a1bea6cf2f188a94942c075d57eb3e801e759cfceeee1d92a06e80b772cff15838d3714f3f9eec724e6cb872aa68a402655e4ffc56892e75cf8046bf93ae7cca5407835ac63db051f91dbc6d041d46d3ad938da00c5b3ad4f75e264aa21656548b96007cc0ca9c948a8e724ed203e6a14efe15269b37f011e60ce9940470e07ac8f5a40255724a17117ca8e95c014ad0be27e014033ef6dec90fafce7c2b894c143d5bc0bcca98a40b46b21fe78a4cca8a5c20cc19e97751a63d4d097692be490e434acf73976eba94a15fd6aebfb30d479a70aae3dd59752d0622d4a33b56cb2e1429b1a216a05476ef1559acf3675a0af262cd5c3bbb2b584ba194432b7e0301fd222e6d649ccfc7be4e8d486fa425eff023e2239aa');
INSERT INTO public.snapshots VALUES (1456074443980800062, 5, 0, 1, '\x7801ad534d6b1b3110fd2f7356c14e7ada5b3f02cd258138d04228cb583bf68acad256d23631c6ffbd6fb4dec53df5928b91e4d59bf7a5131557bc5073a2226f851abacb963d17170319da1ea9599d0d65c9594f9ab52117da655bd228866ccf896d91941567ad3faeabdf063e009b3e270e21da1e88f13548a2e6c6108fa58fd332f722a5bd3ad8a7380eb8880bbdeb3ac1e41dfb8c592116c198979f00d8c6118cc3e8bda121a692d82dfb5cb8543a9be7276a6e0d7d797ca863bfdf6f2ab5fb87676a3eac216e88d955bd0d759c5cd8636a8adee3bafe7d33eb01e78b9e0d6fe1d92206e833772cff1583837714f3f5eec724e6dba72aa68a402655e4ffc4acce9ae4311739c05ab9ce394b29105e0deb843bef02725b19da45759b0e1c46f6507cb1f5a54e9c4c35a4ac0c29179c809921351909f592623b4417348a8f70a9b4d9bd010f30c74ca013773bacf75a4025576242e34e94ad2881295aeba3fd0500cdbce7d021f5cbcefa712e8383aacb2930a72a02919742fc714859504b85193c1fe7751a43d0d0e7690be490e26158ee4be896af2a55f4abadefc350e7ac2ab8f6541b5ed0622d4aadd16cc389563542d40addb8852f4af3955307fa6ac25c3dbc2bae25d4431f6396161cf4a3e989c1096c6aa85acbdcda18b2fc1e255835a5be97f35f5ad33da7');
INSERT INTO public.snapshots VALUES (1456074443980800078, 2, 0, 1, '\x78013d52cb7283300cfc179d7d485f17cefd8b4e87516d034e8ccdd872da0c937fef2a106e92b55aed2eac2441a2a76e25f17f421d7dfa284c867e6ed49dee86aaaf35e444dd8ba190faa395d2bc213b71612bbe545028fa56c5cfa0713b4df522218d3ac61bbb1812ae9d0c0dd9e391664e8d23ee157ff5283a1a5ad4be5e428cfd924312e03eb0e1fc22536f79a16e3b3ea17ac5a0e4961c94d99c9c6255e8b915187833c4cbb602f9163848ed5984ed05c8816385099ee796823c5c6ecc2e58a8a43c0caaac6deea7304efdb9cd7ad550cc69dcbb77433295fc8b8c100196aaf0a8996a209255c84ad57a759ee00e4a627e08f8fa36347172b9a949ed6c6c9a8b960149ee25388f88195f6963b9860a8cdbd04be4dbb386e284d09f387b502e25cfcbb1ef933b502a7553b852e2f9502a5c46afe236335cf0b7e0e22339ec88afcfe1807876eafb3f180bca27');
INSERT INTO public.snapshots VALUES (1456074443980800078, 3, 0, 1, '\x7801b5553d6f1b310cfd2b81660ff9683a784bd3add93274280283d6e9ee14eba4ab44c5498dfcf73eeabee20276d1a18b219dc5c747f2913c28b6ec8c5a1f149b57566bf5d53826b552db37b5be7c5fa96452b2c1abf5d54a59bf99af1cb35929dd5224cd262681b8921f5b95b79e3ac0aaefd178a085bd3751adaf578a32b76138a6d618de7cf8d0c4907b18c1a0b55505cb754d2ec18f0f6ce0e2c71300b62183a8cfcead541f2247b2f3bd400a8bb4b3ce89c5418d4cbee4d8388ac076e6c5b842a627d0e311b8a3c6ead1e3fb6ab67b64438edbc5ee13dcce766a8205b353002d55616f7db340dc1e414c1ece40189da3e5b705e15f493c04bd4b8bf9e7630213fc690677485df701e0d8ffe3df01ee6dd4395de8d6ba6ae101412cb93ce35dc7b025b6fa248323f8d340f7ce76db33a5b85b1c9d06f9e66d6d2e6adbb47c04759c93335080d6a143409b22d349cc2db47f7d293a7add4ce77dc8be8240f13971f6dea0bbc69ea80c2d174da945e7dc22b5960d2ab5287f6eedc21b0fa6d6de590f00b537d4a3c1855392097083631ff6d2af372b15c9376864747f6da3f4a07427fa746205d1d32febf10414b7390ac44850082f1717f6b006ce18b3e0989fd9f6bdc424e36469ba99f283216e4dbc7826bd330c8b3fb84394214b4f8fdcaf711cb9435a237710fbffdc5153aa5ec86bc9113c6296ed113d4e985c3c97ed1d21048a8818310626cca12b4c0319b007fcc7141b2303492ea1375e04262011c5c619ffc80cdcf9022ec73ac42630cbac94aba334abeaf00e900a55d35c26f830328b6ea5b8e335c4cec48f4214abf406ce1d8a5d8deb201916b10b337ca3ca4d25af431145473e231821fa827909cb1a031af752ed4d1f6c99b3b708a5323db71b4d50fbb04426ad175561c3e850c485b458ff9c2316117448fd60020169a80f2b6743cc9005288d7aa3aecbde0eb10ec895d5b284425d0b335123cc5b34eee63977d26d4858f0cd7843ff728bb2e1155200a3c424da975a240e42048b451b11fb903cedca582d996fc957d84c6385b4cbd3c29afaf1a9600eab1288342fad179bf006929002f68edea633180f0218bdcd907d0c5d3fdb1b2fd2183809d581e1b4c006db236121ae88ad0f8f2573b0118d4a6d712cfa18c17e034864af4d');
INSERT INTO public.snapshots VALUES (1456074443980800078, 4, 0, 1, '\x7801ed57c16ee33610fd1583671f36d9a6287cdb66db4b13f4e0023d148531a628893145aa14196f6af8dffb86a2a428a8bc7581a0975e0c52e6bc792467de0c4f22e86094d89c44505f82d888cfca04126bb17f119b0fe7b5e854d76967c5e6662db4dd8dd3e0a35a0b5993271994ef18e2867f7491d65a6a002b7ef5ca02cd1dadf26273bb161443edfa61572b1576af3e54dec5164630a87551c0725392e9e0c7baa0e0e2b7df01b07711446d34662d5ae783273dce1324b3e80eda18b63889cce4fbe82b431ed8463d2b93c8b4047a2103375469993d9ed7a3dd362832a19eecbe81dbd14e0cb060b6045053e18eda5613c4dd0c62f0700142c9e875789910ae25f1e0e4a19bccbf9d1318e097197cc2d135af00e6feb75f07b8d75ec66e256b6d8a890702623acb0bdea5777b0a5a2e3298c12f03dd1bddec2f5cc5a7c9d132c84f56976a55eaaa0e33a8f9995c8002b4740d36b44b613a04738dd8bffdc071f465378c8f2eda02018acf5d88d62a6457ce8942d13491d4d5c89c3b1cad0e0a373545fe98da8937160ca97dd01600e2a8a8458233a78e15e02386ad3b72be7e5c0b4fb6422223fb4bed3907393b91a7032b043dfda92d9680e23e7a86c80499f03431ee086be0e43d338efa23eab6e53db19c4c4937527e50146ae5574f240f2ac0e20d7704a58b9cd399fb2d86993b422b7307b1f7e78e3ba5e299ace433824768d911bbc708ca15c66b3b630b8e3c768c3dba40d0a11ba8010bec09ff05f2956241e2896b95e50063108fcbc618ffb0061e6c02e761e97ce54260ade4a9a16e8caad31920056e4d86a4e0bd64a6b8e5cbcd53e71be55f07228c6e991e0b390e31cbe7234b1e4e372b392263106e0ce74a8e0fefaae48f49a8afd5f11f8c6a92d88f86e039898fe85171840b32fe230e12fbcfc5639eeb23f605738382b82ac873146790b90a2707cb000fac3793edd5041e91edafe4f3bacd6f8d52ed92f31e7999f956d6eedf54de9f4db132909f4815926a3cb5f9ce07f065f70faa52b3ad5f0bb00d54965fd5fb252220f64e62ff1dce6451ecef4ddce3ff377af956eb6fb024eb2594f9bfd5fa5f6a2d0f2b695ca8ffb1deff2dfffff5fe3abd3f43c05f50a31a14f722b7ff9d0adcdc7025c2372acc50e24b979a80866c44f1e2c2f48cfe1896251a72cc5375dfb54ea7befa0e7751a836d43b49e86efa47c3d0dba42e022f0ae952338132a8ed53f47878409ca8ed4d109612dd069e183b0a016d0028e5fe829a265addefb5472eb4e447872b4b66c6dd07cc6b08e7ee2936dc5d41449cadf20c3a106a9469acc211c0a80b509abef676c131113c24a4e2e6a62f9608ce44802b6d4db6c04b24576469229f0bff31a42486c0ec9f46c0a7f191f2ac3bac4175e5d5ada197610cc67dc1cfde46c8d6bba61deda166a92de05500ce0c87074b6f3b6b24b02f8f571e3ca693830df7247cb718a67ea0dfe0f92fbc659e68');
INSERT INTO public.snapshots VALUES (1456074443980800078, 5, 0, 1, '\x7801ed584d6fe33610fd2b06cf3ee4635314be6db3ed1e36410f2ed0435118638a921853a44a91f6a641fe7bdf48946405515217355aa0bd18a4cc797c24671e67f824820e4689d59308ea6b102bf14999406229b68f6275f1bc148d6a1aedac585d2e85b69ba11b7c544b214bf22483f20d435cf28fcedab1962ac08a9fbdb2407307abbc585d2d05c550baaed9944a85cdd187c2bb58c30806a5ce3258ae72320de6b12e284cf1cbaf00d8ba08a2361ab314b5f3c1931efa2d24b36876da18b6781289c977d117863cb08dda2bd392a909f44202aea8d032cdf8bc1cecd6419109e568f701d30e76a28705b33980923277d0b618216e2610fd0c6f402819bd0e8f23c2a924ee9cdc35a3f93753023dfc3c838fd8baea08603afffa7d805bed656c16b2d4261b79c021c6bd7c6376e9dd968296b30c26f0f340b74657db378ee2e338d13cc817ab73b5c875518609d4744fde8002b4741516b469ddb477e612be7f75c17ef475d3b70f2eda0c0e8acf4d88d62a44578a894cd1d891d494889c1b6cad0e0a27357afe10da2d6f0ce8437ba72d00c441518d00674e0d2bc0359ab53b70bc5e2f85275b209011fdb9f61c831c9d88d39e159c9e7ed7164340711b3d4324824c78ec1877803570d29a1947fd16755df39a584ec6a01b28df290aa5f28b07923b1560f1823b9cd2458ee9c4fd0acdc41dae95b883d8f9b9e34c29db9395bc4798115a76c0ead1827285e1d89eb104471e2bc61a5d20e8d025d48005f609ff05f2856241e28eab95650763108fc3461bffb006ee6c0bcecddcf9c285c05ac95d43cde0554fcf00c9706a32b40ade4966ebb77cb8a9eb7ca5fcb123c2e88ae9b1906313937cdeb3e461779392c3337ae14673aae4f8705625bf6f85fa541dffdea8aa15fbc1103c47f1111d2ab67046c67fc04662fde9f298c6fa80fd86b9c185b8c8c8b3172790a90ab713cc03dcb1de8cb62713b847b41fc9e7698b5f1ba5eab9c93be479e66b59babf72f3fe68b28581fc442a1054c3ae4d57de83cf4f7fa70a3559faa900eb4079feaedecf1101b13389fdb7d89359b1bf35718bff5fe8e54badbfc490a49750e67f56eb7f2ab5dc2da471a1fcd37aff2afffff5fe54bdbfeef51eaa90f4fe73e45b6ad07bec69aff77c854f32777ce8f5beb7fafbd3f71ef9c4e4bd56e45f09dda9fa75d8f30af205e287cb7771a0208f0a81d3403eeb3d63389f71b534a8d9240316af33399f845c80c8ac84ac79f330e01d0df980214943a0ac4943b0acf3e75c4391f6dfca17118bffaa7cf11982f0881cb7427190a5e78346052e8e3893c537ca4c5f22e4ae2d222ab211c92f27b67bd4d7b0cc51d0a3df56079bdae9b62ebfc15a335587722309d551f7e8d0d7466d15821709e9da620469b4b60fd1e3e10291497567027192a856f044b1a11050468052aa4fa8aaa2d59d5676c89996fc68e1f29c9971f502f31289d7e621565c9d216c9d2d520fde1e4aa4f918852d80511390a974b97b131c13c14384545c1c75c9362eb7960067ea25d90c2f1929a39726f2bef01f7d3ca209ccee6905f8343c72ec758331c8ce79746de8b16f83715730a4d906c8dabbaa1eec910de1683a4e004e0cfb078fce765288605d1eaf4498b1dd39d8704dc3678b665b4f24b03f00df0b00dd');
INSERT INTO public.snapshots VALUES (1456074443980800078, 9, 0, 1, '\x7801ed58cb6ee33614fd15836b17c8b328bc9ba6ed2c2641172ed04551083445498c29514391f1a486ffbde79294640551521793ce009d8d41c9e2e1e1e57df09e3d73ca69c9567be6e427c756ec27a91d674bb67964abb3c39275b2eb9469d8ea7cc954930d8fce7ab964a2e2960b276d4710e7f4a3f2f06dc36bc0b2dfad6c8066768db46c75b164dcbbcac4615749e9b2a317a535bec5244ca8549e63e6aae0bac33a8d71124bfcf1270036c68368e3b55eb2d65867b91a9e0324b1e8b64a6b9ab16789c98fde969a5b606bf9207520d372d07309b8e6a51269c5c37298b776926b578df3aeb0ec308ff5b060360750f1dcec54538e10d713887e851720a4f056b9c711e15412b7466cbb71faf753023dfc3c8377305d7d04305d7ffd3ac08db2c2770b51299d8f3ce010a32d5f585d58b3e14e89590613f879a01badeacd0b47f16e5c681ee443a30ab9285459b909d4d4262f40015a981a1bca829bf6ce5cc1f72fcec88f3e65fd78677c93c341f1ba73be6924a22bc5442ef9f82078572172ae615ae5244e6af4fc21b4036f7cd087f6563500603bc95b043871ea28035c62d89a1dc5ebe59259de940864447fa12cc5204527e2b46705a7e77fa9069f80e2c65b82480489f0f8a0cd0eb38193f64c38f2a3576d4b7ba2743206dd40f956725749bbb8e7622b1d663ce10ea7349e623a71bfc03071876b25ee20f6f6dc71a63c7fe08d201b6145e4b21d768f1132971b8eed802d186eb163ecd1388e3c748e6c4009768fff1cb7a5a484440fa6950d391881581c36c6f88772e0b609e0342c8c2d8d73942be951f36ef0aafd0120394e4db890c163ca0c7e4b874b46e6350e141118524bae3a471be8fdb1f3b6b5aa1bb863870adfa7ccab397166c8fe019c71e77048b07fdc03700579d2c4c3773c64db3dfdb5ba023bed31251a89aa4f84862f87c04a8f856a5457054324c782f349a1f223623bee9059c856b12e6d1eb38a9377071b74c8e0bd934513f54b45d259c1c3b19101735948d8e0f8959585871562b0a613e8aa7002fbe1e4869dd488a26c78eac087b6483ba3e3c071d5d21ec73d5e5e9021a96ec26753b5baa30a03f3a5c28940eceb2486d3c289176f5a38ef425d3cb56cfeac651d6aeb30113cc75ccf222a0c3e53357f81df62ffa9564f53eb80fdc2748dfbc72287678f20d3a217169807b8a5f43ece3d99c01d92eb51b53a6df36b2d653bb778449e67be1695f937179d5f75be4050979e97c86133a6efc1e797bf95a59c6c7d6abad701d68e17c5abe5750e07c4dea8b6fe009bccd6d61bed37f8ff49797a5a5acff1492a4f28845fb6b4fe5629b15d086d5cf58fcbebb3fcbf95d76fe5f5ab2eafb86bc4f28a249ccaeb7b4f77b0a1bcc285fbf24a17d4495f8a177d79ed677dfee6b4473eb1356d25b7cf64ca69b189d8f309fb036a0dae4e8b7087824d1287d340deab07c23036272d600099f477ec79266f97b1cf40643663afc978f8e095947d854f52ca46214b291bdb7afb8e629020fe5fdd1062f18b76438509b79fcfde0c51ed9c6986a09b21da04da80cb0342e73fed89524b457de3d7d414c10edd23fa66ea4ff3244976d2515f880e6c8f773cd7bdec108e6c854ea2f168a8a9597e40c7879905baaedeec596b54e83eafe161b96c5d95090ec525368cbdde12940da89cc2048103adb96aeebd85188a13e26d9c829220a08040f6cc6203094ac98ebcae7da3e2852022e78a3a6a668a8298912282e915ba8becded7a4f8e0c44d53a627e41857413ac057300126a12527fd85f480ce192202715348125c52b7ac83b417ba7fea79a18ea61e55684f620475b57d16c4109851ae05221fcefc4175f8062d287ddd6afed88fc1388a1069b501b2b5a66e87f9b8f287f63bf4b9a01a19f6226a9c3b1137b02f0be5192b06cb810ce92474b618068d82761a8e8306d41dc336c91a411a81399d8198484a5792b2e2e7f41e6fbf3bc756d0d90750d6f87a43aa0719dfa32bc446b19008520c948801222c9d057620f72cd4981ae01e74a14846d6b2705910a727d86071b47859c3bba21c915c46e524c0a7878f5e7a3cd1296cb431b91a2c84bd483d1a0cb712f25eba7c53c28a0203c93da01e341c7083ba06817d10eb0e87bf01ade7e418');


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


