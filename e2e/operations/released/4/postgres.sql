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
CREATE TABLE public.account_links (
    secret_hash text NOT NULL,
    account_id text NOT NULL,
    purpose text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.accounts (
    id text NOT NULL,
    username text NOT NULL,
    username_key text NOT NULL,
    name text NOT NULL,
    birth_date text NOT NULL,
    email text,
    password_hash text NOT NULL,
    created_at bigint NOT NULL,
    role text DEFAULT 'learner'::text NOT NULL,
    unverified_email text,
    time_zone text DEFAULT ''::text NOT NULL,
    zone_offset bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.badges (
    account_id text NOT NULL,
    badge text NOT NULL,
    earned_at bigint NOT NULL
);
CREATE TABLE public.blocks (
    account_id text NOT NULL,
    blocked_id text NOT NULL,
    name text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.cards (
    id text NOT NULL,
    account_id text NOT NULL,
    stack_id text NOT NULL,
    seq bigint NOT NULL,
    added_at bigint NOT NULL,
    deleted bigint NOT NULL,
    "position" bigint NOT NULL,
    front text NOT NULL,
    back text NOT NULL,
    tags text NOT NULL,
    other_wordings text NOT NULL
);
CREATE TABLE public.challenges (
    id text NOT NULL,
    account_id text NOT NULL,
    partner_id text,
    mode text NOT NULL,
    measure text NOT NULL,
    goal bigint NOT NULL,
    prize bigint NOT NULL,
    base bigint DEFAULT 0 NOT NULL,
    partner_base bigint DEFAULT 0 NOT NULL,
    done bigint DEFAULT 0 NOT NULL,
    partner_done bigint DEFAULT 0 NOT NULL,
    created_at bigint NOT NULL,
    started_at bigint,
    finished_at bigint
);
CREATE TABLE public.cheers (
    entry_id text NOT NULL,
    account_id text NOT NULL,
    kind text NOT NULL
);
CREATE TABLE public.course_media (
    course_id text NOT NULL,
    version text NOT NULL,
    name text NOT NULL,
    type text NOT NULL,
    size bigint NOT NULL,
    bytes bytea NOT NULL
);
CREATE TABLE public.course_versions (
    course_id text NOT NULL,
    version text NOT NULL,
    outline text NOT NULL,
    body text NOT NULL,
    was_published bigint NOT NULL
);
CREATE TABLE public.courses (
    id text NOT NULL,
    version text,
    draft text,
    is_shipped bigint NOT NULL,
    author_id text
);
CREATE TABLE public.cursors (
    account_id text NOT NULL,
    seq bigint NOT NULL,
    points bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.deliveries (
    id text NOT NULL,
    account_id text NOT NULL,
    kind text NOT NULL,
    notice_id text,
    token_hash text,
    tries bigint NOT NULL,
    due_at bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.events (
    account_id text NOT NULL,
    seq bigint NOT NULL,
    id text NOT NULL,
    card_id text,
    area text,
    device_time bigint NOT NULL,
    received_at bigint NOT NULL,
    body text
);
CREATE TABLE public.farewells (
    mark text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.feed_entries (
    account_id text NOT NULL,
    created_at bigint NOT NULL,
    id text NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL,
    text text NOT NULL
);
CREATE TABLE public.flags (
    id text NOT NULL,
    type text NOT NULL,
    seed bigint NOT NULL,
    difficulty text NOT NULL,
    reason text NOT NULL,
    times bigint NOT NULL,
    first_at bigint NOT NULL
);
CREATE TABLE public.friend_codes (
    account_id text NOT NULL,
    code_hash text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.friend_requests (
    account_id text NOT NULL,
    to_id text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.friends_made (
    account_id text NOT NULL,
    friend_id text NOT NULL
);
CREATE TABLE public.friendships (
    account_id text NOT NULL,
    friend_id text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.identities (
    issuer text NOT NULL,
    subject text NOT NULL,
    account_id text NOT NULL,
    linked_at bigint NOT NULL
);
CREATE TABLE public.interests (
    account_id text NOT NULL,
    "position" bigint NOT NULL,
    text text NOT NULL,
    key text NOT NULL
);
CREATE TABLE public.ledger (
    account_id text NOT NULL,
    reason text NOT NULL,
    key text NOT NULL,
    points bigint NOT NULL,
    day bigint NOT NULL,
    earned_at bigint NOT NULL
);
CREATE TABLE public.migrations (
    version bigint NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.notice_choices (
    account_id text NOT NULL,
    kind text NOT NULL,
    push bigint NOT NULL,
    mail bigint NOT NULL
);
CREATE TABLE public.notices (
    id text NOT NULL,
    account_id text NOT NULL,
    kind text NOT NULL,
    from_id text,
    text text NOT NULL,
    link text NOT NULL,
    subject text NOT NULL,
    answer_path text,
    created_at bigint NOT NULL,
    read_at bigint
);
CREATE TABLE public.passes (
    account_id text NOT NULL,
    course_id text NOT NULL,
    lesson_id text NOT NULL,
    passed_at bigint NOT NULL
);
CREATE TABLE public.pictures (
    account_id text NOT NULL,
    bytes bytea NOT NULL
);
CREATE TABLE public.profiles (
    account_id text NOT NULL,
    city text DEFAULT ''::text NOT NULL,
    is_public bigint,
    is_in_feed bigint DEFAULT 1 NOT NULL,
    picture text,
    judged_week bigint,
    weeks_won bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.provider_visits (
    secret_hash text NOT NULL,
    issuer text NOT NULL,
    account_id text,
    stay text NOT NULL,
    subject text,
    email text,
    expires_at bigint NOT NULL
);
CREATE TABLE public.push_subscriptions (
    token_hash text NOT NULL,
    endpoint text NOT NULL,
    point bytea NOT NULL,
    secret bytea NOT NULL
);
CREATE TABLE public.quiet_hours (
    account_id text NOT NULL,
    from_minute bigint NOT NULL,
    until_minute bigint NOT NULL
);
CREATE TABLE public.ratings (
    account_id text NOT NULL,
    course_id text NOT NULL,
    stars bigint NOT NULL,
    rated_at bigint NOT NULL
);
CREATE TABLE public.reminders (
    account_id text NOT NULL,
    day bigint NOT NULL
);
CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.sign_ins (
    token_hash text NOT NULL,
    account_id text NOT NULL,
    stays bigint NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    id text DEFAULT '00000000-0000-4000-8000-000000000000'::text NOT NULL,
    device text DEFAULT ''::text NOT NULL,
    shared bigint DEFAULT 0 NOT NULL,
    used_at bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.stacks (
    id text NOT NULL,
    account_id text NOT NULL,
    seq bigint NOT NULL,
    added_at bigint NOT NULL,
    deleted bigint NOT NULL,
    title text NOT NULL,
    description text NOT NULL,
    tags text NOT NULL,
    front_language text NOT NULL,
    back_language text NOT NULL,
    new_per_day bigint NOT NULL,
    calendar text,
    starter text NOT NULL
);
CREATE TABLE public.study_days (
    account_id text NOT NULL,
    day bigint NOT NULL,
    points bigint DEFAULT 0 NOT NULL,
    prizes bigint DEFAULT 0 NOT NULL,
    cards bigint DEFAULT 0 NOT NULL,
    questions bigint DEFAULT 0 NOT NULL,
    papers bigint DEFAULT 0 NOT NULL,
    lessons bigint DEFAULT 0 NOT NULL,
    courses bigint DEFAULT 0 NOT NULL,
    first_at bigint,
    last_at bigint,
    utc_offset bigint
);
CREATE TABLE public.surveys (
    account_id text NOT NULL,
    answers text NOT NULL,
    reminder bigint,
    answered_at bigint NOT NULL
);
COPY public.account_links (secret_hash, account_id, purpose, expires_at) FROM stdin;
\.
COPY public.accounts (id, username, username_key, name, birth_date, email, password_hash, created_at, role, unverified_email, time_zone, zone_offset) FROM stdin;
a43b756b-51c0-4c48-976c-9702077683de	learner	learner	Learner 图书馆	1996-01-01	\N	$argon2id$v=19$m=19456,t=2,p=1$7Kn02j0gO/F/UGs76EEb9Q$v4+iAXKYPfs0NEl4dQvLpk87w4lJz6/OYlgLnwiL8RM	1798194241674	learner	\N		0
16674cab-3c95-40ff-b81f-486e2688db43	friend	friend	Friend	1996-01-01	\N	$argon2id$v=19$m=19456,t=2,p=1$PMd1gqpckoOF1IRVIMDhjg$hufm7MZWXZx8kc1l9+5YhElUZ9XyKM6nPp07Lqb+XxM	1798194241825	learner	\N		0
\.
COPY public.badges (account_id, badge, earned_at) FROM stdin;
a43b756b-51c0-4c48-976c-9702077683de	hello	1798194241912
16674cab-3c95-40ff-b81f-486e2688db43	hello	1798194241912
a43b756b-51c0-4c48-976c-9702077683de	seedling	1798194242104
\.
COPY public.blocks (account_id, blocked_id, name, created_at) FROM stdin;
\.
COPY public.cards (id, account_id, stack_id, seq, added_at, deleted, "position", front, back, tags, other_wordings) FROM stdin;
463b0873-7b70-4b12-8dad-1dae1e94c15b	a43b756b-51c0-4c48-976c-9702077683de	22356efa-6841-415e-a6b1-75e807c6b67d	2	1798194242060	0	1048576	un café	a coffee	[]	[]
5190de57-9cbc-4893-923d-4e9b4ab36632	a43b756b-51c0-4c48-976c-9702077683de	22356efa-6841-415e-a6b1-75e807c6b67d	3	1798194242060	0	2097152	<b>茶</b>	tea & cake	[]	[]
0350c012-fa94-4bc8-bf69-ef8a9c4b458c	a43b756b-51c0-4c48-976c-9702077683de	bb305f7f-a10a-4e03-8334-51ba3b8050e9	0	1798194242087	1	1048576			[]	[]
44b71cbc-7247-4978-85bf-e08eace0c08e	a43b756b-51c0-4c48-976c-9702077683de	22356efa-6841-415e-a6b1-75e807c6b67d	10	1798194242060	1	3145728	gone	deleted	[]	[]
\.
COPY public.challenges (id, account_id, partner_id, mode, measure, goal, prize, base, partner_base, done, partner_done, created_at, started_at, finished_at) FROM stdin;
ce661073-26f9-452e-b4b2-ec5be837547b	a43b756b-51c0-4c48-976c-9702077683de	\N	solo	cards	20	20	0	0	0	0	1798194241912	1798194241912	\N
c9e8b8cd-de25-4bd4-b5b6-50e8d9281af7	a43b756b-51c0-4c48-976c-9702077683de	\N	solo	questions	10	20	0	0	0	0	1798194241912	1798194241912	\N
0fe609c7-1a0b-4fa4-be75-5da1f8205bdf	a43b756b-51c0-4c48-976c-9702077683de	\N	solo	lessons	1	25	0	0	0	0	1798194241912	1798194241912	\N
7244e4c6-9646-46a4-a782-6e0ecd8bc8b0	a43b756b-51c0-4c48-976c-9702077683de	\N	solo	friends	1	20	0	0	1	0	1798194241912	1798194241912	1798194241912
92348e59-3458-4ea1-b13a-0c60a5c20fd3	a43b756b-51c0-4c48-976c-9702077683de	\N	solo	points	100	25	0	0	0	0	1798194241912	1798194241912	\N
5d636ee5-d084-405a-bf00-a072718571d7	16674cab-3c95-40ff-b81f-486e2688db43	\N	solo	cards	20	20	0	0	0	0	1798194241912	1798194241912	\N
eeaa8403-ffe1-46b7-b3af-2e826bfe6108	16674cab-3c95-40ff-b81f-486e2688db43	\N	solo	questions	10	20	0	0	0	0	1798194241912	1798194241912	\N
2e56f596-888a-4525-86e8-2e2f0f764bf5	16674cab-3c95-40ff-b81f-486e2688db43	\N	solo	lessons	1	25	0	0	0	0	1798194241912	1798194241912	\N
3cddde89-b172-4b44-8172-41af2aecd979	16674cab-3c95-40ff-b81f-486e2688db43	\N	solo	friends	1	20	0	0	1	0	1798194241912	1798194241912	1798194241912
6a4551d7-259e-4ee2-950a-9148eed4aec8	16674cab-3c95-40ff-b81f-486e2688db43	\N	solo	points	100	25	0	0	0	0	1798194241912	1798194241912	\N
4ce3bd15-23ff-4022-881a-4460b9de8213	a43b756b-51c0-4c48-976c-9702077683de	16674cab-3c95-40ff-b81f-486e2688db43	together	cards	40	40	0	0	0	0	1798194242131	\N	\N
\.
COPY public.cheers (entry_id, account_id, kind) FROM stdin;
\.
COPY public.course_media (course_id, version, name, type, size, bytes) FROM stdin;
\.
COPY public.course_versions (course_id, version, outline, body, was_published) FROM stdin;
\.
COPY public.courses (id, version, draft, is_shipped, author_id) FROM stdin;
\.
COPY public.cursors (account_id, seq, points) FROM stdin;
16674cab-3c95-40ff-b81f-486e2688db43	0	20
a43b756b-51c0-4c48-976c-9702077683de	14	21
\.
COPY public.deliveries (id, account_id, kind, notice_id, token_hash, tries, due_at, expires_at) FROM stdin;
\.
COPY public.events (account_id, seq, id, card_id, area, device_time, received_at, body) FROM stdin;
a43b756b-51c0-4c48-976c-9702077683de	8	81160d7f-b3ad-469f-a275-8cbe1f17bab8	463b0873-7b70-4b12-8dad-1dae1e94c15b	cards	1798194242103	1798194242104	{"type":"cardReviewed","card":"463b0873-7b70-4b12-8dad-1dae1e94c15b","rating":"good","id":"81160d7f-b3ad-469f-a275-8cbe1f17bab8","at":"2026-12-25T10:24:02.103Z","utcOffset":0,"device":"217a907a-a731-47ed-a343-244392ae2f95","counter":0}
a43b756b-51c0-4c48-976c-9702077683de	9	2b5495e0-5f5b-4841-a5ae-da5703020be9	5190de57-9cbc-4893-923d-4e9b4ab36632	cards	1798194242103	1798194242104	{"type":"cardMoved","card":"5190de57-9cbc-4893-923d-4e9b4ab36632","level":3,"id":"2b5495e0-5f5b-4841-a5ae-da5703020be9","at":"2026-12-25T10:24:02.103Z","utcOffset":0,"device":"217a907a-a731-47ed-a343-244392ae2f95","counter":1}
a43b756b-51c0-4c48-976c-9702077683de	11	9556b818-838d-494d-9505-72654b12f499	\N	\N	1798194242103	1798194242104	\N
a43b756b-51c0-4c48-976c-9702077683de	13	d2596c5f-883e-40f6-bccf-5f7bf1fa2e32	\N	\N	1798194242103	1798194242104	\N
a43b756b-51c0-4c48-976c-9702077683de	14	b48c6d7f-158a-4af8-a264-d37f5dd0d0d7	\N	\N	1798194242103	1798194242104	{"type":"surveyAnswered","student":"","interests":["maths"],"knows":[],"goals":[],"formats":[],"medium":"","reminder":null,"id":"b48c6d7f-158a-4af8-a264-d37f5dd0d0d7","at":"2026-12-25T10:24:02.103Z","utcOffset":0,"device":"217a907a-a731-47ed-a343-244392ae2f95","counter":4}
\.
COPY public.farewells (mark, expires_at) FROM stdin;
\.
COPY public.feed_entries (account_id, created_at, id, kind, subject, text) FROM stdin;
a43b756b-51c0-4c48-976c-9702077683de	1798194241912	06e85f20-cd20-41a3-93b7-488f1217e650	challenge	friends	finished the challenge “Make a new friend”.
a43b756b-51c0-4c48-976c-9702077683de	1798194241912	6d16f3f3-08cb-44ff-8971-7a6f2d0a982c	badge	hello	earned the badge “Hello there”.
16674cab-3c95-40ff-b81f-486e2688db43	1798194241912	8c74786f-f5d2-4972-ac07-0af3d271a16f	challenge	friends	finished the challenge “Make a new friend”.
16674cab-3c95-40ff-b81f-486e2688db43	1798194241912	9fd608e4-c628-4a4e-90e9-bf9c51356068	badge	hello	earned the badge “Hello there”.
a43b756b-51c0-4c48-976c-9702077683de	1798194242104	00bdbf97-4316-4154-9c68-e1fbff63e703	badge	seedling	earned the badge “Seedling”.
\.
COPY public.flags (id, type, seed, difficulty, reason, times, first_at) FROM stdin;
\.
COPY public.friend_codes (account_id, code_hash, created_at) FROM stdin;
16674cab-3c95-40ff-b81f-486e2688db43	384be5d4dbeb57ee0761ec5c699cbd6919ba2975e6d6c129493c03dda3ce0e40	1798194241886
\.
COPY public.friend_requests (account_id, to_id, created_at) FROM stdin;
\.
COPY public.friends_made (account_id, friend_id) FROM stdin;
a43b756b-51c0-4c48-976c-9702077683de	16674cab-3c95-40ff-b81f-486e2688db43
16674cab-3c95-40ff-b81f-486e2688db43	a43b756b-51c0-4c48-976c-9702077683de
\.
COPY public.friendships (account_id, friend_id, created_at) FROM stdin;
a43b756b-51c0-4c48-976c-9702077683de	16674cab-3c95-40ff-b81f-486e2688db43	1798194241912
16674cab-3c95-40ff-b81f-486e2688db43	a43b756b-51c0-4c48-976c-9702077683de	1798194241912
\.
COPY public.identities (issuer, subject, account_id, linked_at) FROM stdin;
\.
COPY public.interests (account_id, "position", text, key) FROM stdin;
a43b756b-51c0-4c48-976c-9702077683de	0	chess	chess
\.
COPY public.ledger (account_id, reason, key, points, day, earned_at) FROM stdin;
a43b756b-51c0-4c48-976c-9702077683de	challenge	7244e4c6-9646-46a4-a782-6e0ecd8bc8b0	20	20812	1798194241912
16674cab-3c95-40ff-b81f-486e2688db43	challenge	3cddde89-b172-4b44-8172-41af2aecd979	20	20812	1798194241912
a43b756b-51c0-4c48-976c-9702077683de	card	20812/463b0873-7b70-4b12-8dad-1dae1e94c15b	1	20812	1798194242103
\.
COPY public.migrations (version, name) FROM stdin;
1	accounts, stacks and events
2	flags and courses
3	account life cycle and notices
4	profiles, friends, feed, challenges and badges
\.
COPY public.notice_choices (account_id, kind, push, mail) FROM stdin;
\.
COPY public.notices (id, account_id, kind, from_id, text, link, subject, answer_path, created_at, read_at) FROM stdin;
5f8459e1-4590-41d6-8312-92e07d849158	a43b756b-51c0-4c48-976c-9702077683de	friendAccepted	16674cab-3c95-40ff-b81f-486e2688db43	is now your friend.	/people/16674cab-3c95-40ff-b81f-486e2688db43		\N	1798194241912	\N
08c1b9ee-9819-4f78-8832-93584d5df298	a43b756b-51c0-4c48-976c-9702077683de	challengeFinished	\N	You finished the challenge “Make a new friend”. You get 20 points.	/friends/challenges	7244e4c6-9646-46a4-a782-6e0ecd8bc8b0	\N	1798194241912	\N
5b1ba552-76b3-448e-83d9-86715117dace	a43b756b-51c0-4c48-976c-9702077683de	badge	\N	You earned the badge “Hello there”.	/me/badges	hello	\N	1798194241912	\N
c4474d0d-4929-4949-8e91-15012e7ca6bb	16674cab-3c95-40ff-b81f-486e2688db43	challengeFinished	\N	You finished the challenge “Make a new friend”. You get 20 points.	/friends/challenges	3cddde89-b172-4b44-8172-41af2aecd979	\N	1798194241912	\N
ee46ba0a-100e-4811-87f9-17e3586ce445	16674cab-3c95-40ff-b81f-486e2688db43	badge	\N	You earned the badge “Hello there”.	/me/badges	hello	\N	1798194241912	\N
a16034a3-b7e8-4821-a0a1-dfd74c587e2f	a43b756b-51c0-4c48-976c-9702077683de	badge	\N	You earned the badge “Seedling”.	/me/badges	seedling	\N	1798194242104	\N
f908aad6-1a5a-40b0-8f99-658eb0cdddb2	16674cab-3c95-40ff-b81f-486e2688db43	challengeInvitation	a43b756b-51c0-4c48-976c-9702077683de	invites you to team up: “Pass 40 cards”.	/friends/challenges	4ce3bd15-23ff-4022-881a-4460b9de8213	challenges/4ce3bd15-23ff-4022-881a-4460b9de8213	1798194242131	\N
\.
COPY public.passes (account_id, course_id, lesson_id, passed_at) FROM stdin;
\.
COPY public.pictures (account_id, bytes) FROM stdin;
a43b756b-51c0-4c48-976c-9702077683de	\\xffd8ffe000104a46494600010101006000600000fffe003b43524541544f523a2067642d6a7065672076312e3020287573696e6720494a47204a50454720763632292c207175616c697479203d2038350affdb0043000503040404030504040405050506070c08070707070f0b0b090c110f1212110f111113161c1713141a1511111821181a1d1d1f1f1f13172224221e241c1e1f1effdb0043010505050706070e08080e1e1411141e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1effc00011080100010003012200021101031101ffc4001f0000010501010101010100000000000000000102030405060708090a0bffc400b5100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9faffc4001f0100030101010101010101010000000000000102030405060708090a0bffc400b51100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00c4a28a2bf503f010a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2802dd14515e29ed8514514005145140051451400514514005145140051451400514514005145140051451400514514005145140051451400514514005145140051451400514514005145140051451400514514005145140051451400514514005145140051451400514514005145140051451400514514005145140051451400514514016e8a28af10f7428a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a00b74514578c7b8145145001451450014514500145145001451450014514500145145001451450014514500145145001451450014514500145145001451450014514500145145001451450014514500145145001451450014514500145145001451450014514500145145001451450014514500145145001451450014514500145145005ca28a2bc33dd0a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2802dd14515e21ee8514514005145140051451400514514005145140051451400514514005145140051451400514514005145140051451400514514005145140051451400514514005145140051451400514514005145140051451400514514005145140051451400514514005145140051451400514514005145140051451400514514016e8a28af18f6c28a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a00b7451457867ba145145001451450014514500145145001451450014514500145145001451450014514500145145001451450014514500145145001451450014514500145145001451450014514500145145001451450014514500145145001451450014514500145145001451450014514500145145001451450014514500145145007fffd9
\.
COPY public.profiles (account_id, city, is_public, is_in_feed, picture, judged_week, weeks_won) FROM stdin;
16674cab-3c95-40ff-b81f-486e2688db43		\N	1	\N	2972	0
a43b756b-51c0-4c48-976c-9702077683de	Zürich	1	1	b4635d1587a8	2972	0
\.
COPY public.provider_visits (secret_hash, issuer, account_id, stay, subject, email, expires_at) FROM stdin;
\.
COPY public.push_subscriptions (token_hash, endpoint, point, secret) FROM stdin;
\.
COPY public.quiet_hours (account_id, from_minute, until_minute) FROM stdin;
\.
COPY public.ratings (account_id, course_id, stars, rated_at) FROM stdin;
\.
COPY public.reminders (account_id, day) FROM stdin;
\.
COPY public.settings (name, value) FROM stdin;
epoch	e8200a15
shipped_courses	e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
last_address	http://127.0.0.1:42957
operator_invitation	2a6d189fdb9e780aacf0b5d0febe2dc16956046345eff0e1e523a03c4523f914
\.
COPY public.sign_ins (token_hash, account_id, stays, created_at, expires_at, id, device, shared, used_at) FROM stdin;
43e270343d6d6db12f165c7f1e8982739461133e6bef4821f52564b1612c2ac3	a43b756b-51c0-4c48-976c-9702077683de	1	1798194241674	1832754241674	423d1a8f-c15f-4005-9d6b-ed0085d99f38	Another program	0	1798194241674
8630d9f245569fd4ff817af5621589e3e761dd9b0104f53ddaf3e0ecd7130647	16674cab-3c95-40ff-b81f-486e2688db43	1	1798194241825	1832754241825	420a07a6-5538-4f63-b690-278b21fb2d43	Another program	0	1798194241825
\.
COPY public.stacks (id, account_id, seq, added_at, deleted, title, description, tags, front_language, back_language, new_per_day, calendar, starter) FROM stdin;
bb305f7f-a10a-4e03-8334-51ba3b8050e9	a43b756b-51c0-4c48-976c-9702077683de	7	1798194242087	1			[]			30	\N	
22356efa-6841-415e-a6b1-75e807c6b67d	a43b756b-51c0-4c48-976c-9702077683de	12	1798194242060	0	Words		["French"]			5	\N	
\.
COPY public.study_days (account_id, day, points, prizes, cards, questions, papers, lessons, courses, first_at, last_at, utc_offset) FROM stdin;
16674cab-3c95-40ff-b81f-486e2688db43	20812	20	20	0	0	0	0	0	\N	\N	\N
a43b756b-51c0-4c48-976c-9702077683de	20812	21	20	1	0	0	0	0	1798194242103	1798194242103	0
\.
COPY public.surveys (account_id, answers, reminder, answered_at) FROM stdin;
a43b756b-51c0-4c48-976c-9702077683de	{"student":"","interests":["maths"],"knows":[],"goals":[],"formats":[],"medium":"","reminder":null}	\N	1798194242103
\.
ALTER TABLE ONLY public.account_links
    ADD CONSTRAINT account_links_pkey PRIMARY KEY (secret_hash);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_username_key_key UNIQUE (username_key);
ALTER TABLE ONLY public.badges
    ADD CONSTRAINT badges_pkey PRIMARY KEY (account_id, badge);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (account_id, blocked_id);
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cheers
    ADD CONSTRAINT cheers_pkey PRIMARY KEY (entry_id, account_id, kind);
ALTER TABLE ONLY public.course_media
    ADD CONSTRAINT course_media_pkey PRIMARY KEY (course_id, version, name);
ALTER TABLE ONLY public.course_versions
    ADD CONSTRAINT course_versions_pkey PRIMARY KEY (course_id, version);
ALTER TABLE ONLY public.courses
    ADD CONSTRAINT courses_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cursors
    ADD CONSTRAINT cursors_pkey PRIMARY KEY (account_id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_id_account_id_key UNIQUE (id, account_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (account_id, seq);
ALTER TABLE ONLY public.farewells
    ADD CONSTRAINT farewells_pkey PRIMARY KEY (mark);
ALTER TABLE ONLY public.feed_entries
    ADD CONSTRAINT feed_entries_id_key UNIQUE (id);
ALTER TABLE ONLY public.feed_entries
    ADD CONSTRAINT feed_entries_pkey PRIMARY KEY (account_id, created_at, id);
ALTER TABLE ONLY public.flags
    ADD CONSTRAINT flags_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.flags
    ADD CONSTRAINT flags_type_seed_difficulty_reason_key UNIQUE (type, seed, difficulty, reason);
ALTER TABLE ONLY public.friend_codes
    ADD CONSTRAINT friend_codes_code_hash_key UNIQUE (code_hash);
ALTER TABLE ONLY public.friend_codes
    ADD CONSTRAINT friend_codes_pkey PRIMARY KEY (account_id);
ALTER TABLE ONLY public.friend_requests
    ADD CONSTRAINT friend_requests_pkey PRIMARY KEY (account_id, to_id);
ALTER TABLE ONLY public.friends_made
    ADD CONSTRAINT friends_made_pkey PRIMARY KEY (account_id, friend_id);
ALTER TABLE ONLY public.friendships
    ADD CONSTRAINT friendships_pkey PRIMARY KEY (account_id, friend_id);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_account_id_issuer_key UNIQUE (account_id, issuer);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (issuer, subject);
ALTER TABLE ONLY public.interests
    ADD CONSTRAINT interests_pkey PRIMARY KEY (account_id, "position");
ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (account_id, reason, key);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.notice_choices
    ADD CONSTRAINT notice_choices_pkey PRIMARY KEY (account_id, kind);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (account_id, course_id, lesson_id);
ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pictures_pkey PRIMARY KEY (account_id);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (account_id);
ALTER TABLE ONLY public.provider_visits
    ADD CONSTRAINT provider_visits_pkey PRIMARY KEY (secret_hash);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.quiet_hours
    ADD CONSTRAINT quiet_hours_pkey PRIMARY KEY (account_id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (course_id, account_id);
ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_pkey PRIMARY KEY (account_id);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.stacks
    ADD CONSTRAINT stacks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.study_days
    ADD CONSTRAINT study_days_pkey PRIMARY KEY (account_id, day);
ALTER TABLE ONLY public.surveys
    ADD CONSTRAINT surveys_pkey PRIMARY KEY (account_id);
CREATE INDEX account_links_by_account ON public.account_links USING btree (account_id);
CREATE UNIQUE INDEX accounts_by_email ON public.accounts USING btree (email);
CREATE INDEX blocks_by_blocked ON public.blocks USING btree (blocked_id);
CREATE INDEX cards_by_seq ON public.cards USING btree (account_id, seq);
CREATE INDEX cards_in_order ON public.cards USING btree (stack_id, "position", id);
CREATE INDEX challenges_by_account ON public.challenges USING btree (account_id, finished_at);
CREATE INDEX challenges_by_partner ON public.challenges USING btree (partner_id, finished_at);
CREATE INDEX cheers_by_account ON public.cheers USING btree (account_id);
CREATE INDEX deliveries_by_account ON public.deliveries USING btree (account_id);
CREATE INDEX deliveries_by_notice ON public.deliveries USING btree (notice_id);
CREATE INDEX deliveries_by_subscription ON public.deliveries USING btree (token_hash);
CREATE INDEX deliveries_in_order ON public.deliveries USING btree (due_at);
CREATE INDEX friend_requests_by_recipient ON public.friend_requests USING btree (to_id);
CREATE INDEX friends_made_by_friend ON public.friends_made USING btree (friend_id);
CREATE INDEX friendships_by_friend ON public.friendships USING btree (friend_id);
CREATE INDEX interests_by_key ON public.interests USING btree (key, account_id);
CREATE INDEX notices_by_account ON public.notices USING btree (account_id, created_at, id);
CREATE INDEX notices_by_sender ON public.notices USING btree (from_id);
CREATE INDEX provider_visits_by_account ON public.provider_visits USING btree (account_id);
CREATE INDEX push_subscriptions_by_endpoint ON public.push_subscriptions USING btree (endpoint);
CREATE INDEX sign_ins_by_account ON public.sign_ins USING btree (account_id);
CREATE INDEX stacks_by_seq ON public.stacks USING btree (account_id, seq);
ALTER TABLE ONLY public.account_links
    ADD CONSTRAINT account_links_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.badges
    ADD CONSTRAINT badges_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_stack_id_fkey FOREIGN KEY (stack_id) REFERENCES public.stacks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.cheers
    ADD CONSTRAINT cheers_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.cheers
    ADD CONSTRAINT cheers_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES public.feed_entries(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.course_media
    ADD CONSTRAINT course_media_course_id_fkey FOREIGN KEY (course_id) REFERENCES public.courses(id);
ALTER TABLE ONLY public.course_versions
    ADD CONSTRAINT course_versions_course_id_fkey FOREIGN KEY (course_id) REFERENCES public.courses(id);
ALTER TABLE ONLY public.courses
    ADD CONSTRAINT courses_author_id_fkey FOREIGN KEY (author_id) REFERENCES public.accounts(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.cursors
    ADD CONSTRAINT cursors_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_notice_id_fkey FOREIGN KEY (notice_id) REFERENCES public.notices(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_token_hash_fkey FOREIGN KEY (token_hash) REFERENCES public.push_subscriptions(token_hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.feed_entries
    ADD CONSTRAINT feed_entries_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.friend_codes
    ADD CONSTRAINT friend_codes_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.friend_requests
    ADD CONSTRAINT friend_requests_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.friend_requests
    ADD CONSTRAINT friend_requests_to_id_fkey FOREIGN KEY (to_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.friends_made
    ADD CONSTRAINT friends_made_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.friends_made
    ADD CONSTRAINT friends_made_friend_id_fkey FOREIGN KEY (friend_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.friendships
    ADD CONSTRAINT friendships_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.friendships
    ADD CONSTRAINT friendships_friend_id_fkey FOREIGN KEY (friend_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.interests
    ADD CONSTRAINT interests_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.notice_choices
    ADD CONSTRAINT notice_choices_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_from_id_fkey FOREIGN KEY (from_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pictures_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.provider_visits
    ADD CONSTRAINT provider_visits_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_token_hash_fkey FOREIGN KEY (token_hash) REFERENCES public.sign_ins(token_hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.quiet_hours
    ADD CONSTRAINT quiet_hours_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.stacks
    ADD CONSTRAINT stacks_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.study_days
    ADD CONSTRAINT study_days_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.surveys
    ADD CONSTRAINT surveys_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
