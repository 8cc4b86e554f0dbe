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
-- Name: account_links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.account_links (
    secret_hash text NOT NULL,
    account_id text NOT NULL,
    purpose text NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: accounts; Type: TABLE; Schema: public; Owner: -
--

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
    zone_offset bigint DEFAULT 0 NOT NULL,
    suspended_at bigint,
    words text DEFAULT ''::text NOT NULL,
    quota_megabytes bigint
);


--
-- Name: announcements; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.announcements (
    id text NOT NULL,
    group_id text NOT NULL,
    account_id text NOT NULL,
    text text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: assignments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.assignments (
    id text NOT NULL,
    class_id text NOT NULL,
    tutor_id text NOT NULL,
    kind text NOT NULL,
    title text NOT NULL,
    subject text NOT NULL,
    total bigint NOT NULL,
    set_at bigint NOT NULL,
    due_at bigint,
    is_for_all bigint NOT NULL,
    answers_shown text NOT NULL,
    step bigint NOT NULL,
    sections text NOT NULL,
    topics text NOT NULL,
    answer_key text NOT NULL
);


--
-- Name: badges; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.badges (
    account_id text NOT NULL,
    badge text NOT NULL,
    earned_at bigint NOT NULL
);


--
-- Name: bank_questions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bank_questions (
    id text NOT NULL,
    account_id text NOT NULL,
    bank_id text NOT NULL,
    "position" bigint NOT NULL,
    topic text NOT NULL,
    label text NOT NULL,
    words text NOT NULL,
    pictures text NOT NULL,
    body text NOT NULL
);


--
-- Name: banks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.banks (
    id text NOT NULL,
    account_id text NOT NULL,
    title text NOT NULL,
    published bigint NOT NULL,
    version bigint NOT NULL,
    changed_at bigint NOT NULL
);


--
-- Name: blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blocks (
    account_id text NOT NULL,
    blocked_id text NOT NULL,
    name text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: calendar_links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.calendar_links (
    account_id text NOT NULL,
    secret_hash text NOT NULL
);


--
-- Name: cards; Type: TABLE; Schema: public; Owner: -
--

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
    other_wordings text NOT NULL,
    rich bigint DEFAULT 0 NOT NULL,
    suspended bigint DEFAULT 0 NOT NULL,
    origin text DEFAULT ''::text NOT NULL,
    earlier text,
    import_mark bigint
);


--
-- Name: challenges; Type: TABLE; Schema: public; Owner: -
--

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


--
-- Name: chat_readers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chat_readers (
    chat_id text NOT NULL,
    account_id text NOT NULL,
    read_up_to bigint DEFAULT 0 NOT NULL,
    is_muted bigint DEFAULT 0 NOT NULL,
    is_told bigint DEFAULT 0 NOT NULL
);


--
-- Name: chats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chats (
    id text NOT NULL,
    group_id text,
    meetup_id text,
    first_id text,
    second_id text,
    seq bigint DEFAULT 0 NOT NULL,
    last_at bigint DEFAULT 0 NOT NULL,
    untold_at bigint
);


--
-- Name: cheers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cheers (
    entry_id text NOT NULL,
    account_id text NOT NULL,
    kind text NOT NULL
);


--
-- Name: class_cards_passed; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.class_cards_passed (
    assignment_id text NOT NULL,
    account_id text NOT NULL,
    card_id text NOT NULL
);


--
-- Name: class_work; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.class_work (
    assignment_id text NOT NULL,
    account_id text NOT NULL,
    active_at bigint,
    finished_at bigint,
    done bigint DEFAULT 0 NOT NULL,
    secret_marks text DEFAULT ''::text NOT NULL,
    late_answers bigint DEFAULT 0 NOT NULL,
    late_after_release bigint DEFAULT 0 NOT NULL,
    closes_at bigint,
    seen_seq bigint,
    awaits_release bigint DEFAULT 0 NOT NULL,
    score bigint,
    sitting text
);


--
-- Name: classes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.classes (
    id text NOT NULL,
    tutor_id text NOT NULL,
    code text
);


--
-- Name: course_media; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.course_media (
    course_id text NOT NULL,
    version text NOT NULL,
    name text NOT NULL,
    type text NOT NULL,
    size bigint NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: course_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.course_versions (
    course_id text NOT NULL,
    version text NOT NULL,
    outline text NOT NULL,
    body text NOT NULL,
    was_published bigint NOT NULL
);


--
-- Name: courses; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.courses (
    id text NOT NULL,
    version text,
    draft text,
    is_shipped bigint NOT NULL,
    author_id text
);


--
-- Name: cursors; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cursors (
    account_id text NOT NULL,
    seq bigint NOT NULL,
    points bigint DEFAULT 0 NOT NULL
);


--
-- Name: deliveries; Type: TABLE; Schema: public; Owner: -
--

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


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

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


--
-- Name: extra_time; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.extra_time (
    account_id text NOT NULL,
    class_id text NOT NULL,
    percent bigint NOT NULL
);


--
-- Name: families; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.families (
    account_id text NOT NULL,
    parent_id text NOT NULL,
    made_account bigint NOT NULL,
    approves_friends bigint NOT NULL,
    linked_at bigint NOT NULL
);


--
-- Name: family_codes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.family_codes (
    account_id text NOT NULL,
    code_hash text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: family_letters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.family_letters (
    account_id text NOT NULL,
    week bigint NOT NULL
);


--
-- Name: family_requests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.family_requests (
    account_id text NOT NULL,
    parent_id text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: farewells; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.farewells (
    mark text NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: favourites; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.favourites (
    account_id text NOT NULL,
    stack_id text NOT NULL
);


--
-- Name: feed_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feed_entries (
    account_id text NOT NULL,
    created_at bigint NOT NULL,
    id text NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL,
    text text NOT NULL
);


--
-- Name: flags; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.flags (
    id text NOT NULL,
    type text NOT NULL,
    seed bigint NOT NULL,
    difficulty text NOT NULL,
    reason text NOT NULL,
    times bigint NOT NULL,
    first_at bigint NOT NULL
);


--
-- Name: follows; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.follows (
    stack_id text NOT NULL,
    account_id text NOT NULL,
    source_id text NOT NULL,
    is_copy bigint NOT NULL,
    seq bigint DEFAULT 0 NOT NULL,
    state text
);


--
-- Name: friend_approvals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.friend_approvals (
    id text NOT NULL,
    account_id text NOT NULL,
    friend_id text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: friend_codes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.friend_codes (
    account_id text NOT NULL,
    code_hash text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: friend_requests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.friend_requests (
    account_id text NOT NULL,
    to_id text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: friends_made; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.friends_made (
    account_id text NOT NULL,
    friend_id text NOT NULL
);


--
-- Name: friendships; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.friendships (
    account_id text NOT NULL,
    friend_id text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: group_members; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.group_members (
    group_id text NOT NULL,
    account_id text NOT NULL,
    role text NOT NULL,
    turn bigint NOT NULL,
    joined_at bigint NOT NULL
);


--
-- Name: group_outsiders; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.group_outsiders (
    group_id text NOT NULL,
    account_id text NOT NULL,
    state text NOT NULL,
    inviter_id text,
    created_at bigint NOT NULL
);


--
-- Name: group_pictures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.group_pictures (
    group_id text NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: group_stacks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.group_stacks (
    group_id text NOT NULL,
    stack_id text NOT NULL,
    account_id text NOT NULL,
    shared_at bigint NOT NULL
);


--
-- Name: groups; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.groups (
    id text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    description text DEFAULT ''::text NOT NULL,
    tags text DEFAULT '[]'::text NOT NULL,
    city text DEFAULT ''::text NOT NULL,
    city_key text DEFAULT ''::text NOT NULL,
    words text DEFAULT ''::text NOT NULL,
    is_public bigint DEFAULT 0 NOT NULL,
    has_chat bigint NOT NULL,
    has_leaderboard bigint NOT NULL,
    picture text,
    size bigint DEFAULT 0 NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: identities; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.identities (
    issuer text NOT NULL,
    subject text NOT NULL,
    account_id text NOT NULL,
    linked_at bigint NOT NULL
);


--
-- Name: import_media; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.import_media (
    import_id text NOT NULL,
    media_id text NOT NULL
);


--
-- Name: import_parts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.import_parts (
    import_id text NOT NULL,
    number bigint NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: imports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.imports (
    id text NOT NULL,
    account_id text NOT NULL,
    name text NOT NULL,
    size bigint NOT NULL,
    stack_id text,
    stage text NOT NULL,
    done bigint DEFAULT 0 NOT NULL,
    total bigint DEFAULT 0 NOT NULL,
    problem text,
    outcome text,
    runner text,
    tries bigint DEFAULT 0 NOT NULL,
    created_at bigint NOT NULL,
    touched_at bigint NOT NULL
);


--
-- Name: interests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.interests (
    account_id text NOT NULL,
    "position" bigint NOT NULL,
    text text NOT NULL,
    key text NOT NULL
);


--
-- Name: ledger; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ledger (
    account_id text NOT NULL,
    reason text NOT NULL,
    key text NOT NULL,
    points bigint NOT NULL,
    day bigint NOT NULL,
    earned_at bigint NOT NULL
);


--
-- Name: made_accounts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.made_accounts (
    account_id text NOT NULL,
    tutor_id text NOT NULL
);


--
-- Name: media; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.media (
    account_id text NOT NULL,
    id text NOT NULL,
    file text NOT NULL,
    name text NOT NULL,
    added_at bigint NOT NULL,
    checked_at bigint DEFAULT 0 NOT NULL,
    unused_at bigint
);


--
-- Name: media_files; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.media_files (
    hash text NOT NULL,
    type text NOT NULL,
    size bigint NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: meetup_guests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.meetup_guests (
    meetup_id text NOT NULL,
    account_id text NOT NULL,
    answer text NOT NULL,
    turn bigint NOT NULL
);


--
-- Name: meetup_invitations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.meetup_invitations (
    series_id text NOT NULL,
    account_id text NOT NULL,
    group_id text
);


--
-- Name: meetup_listings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.meetup_listings (
    starts_at bigint NOT NULL,
    meetup_id text NOT NULL,
    series_id text NOT NULL,
    words text NOT NULL
);


--
-- Name: meetup_pictures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.meetup_pictures (
    series_id text NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: meetup_series; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.meetup_series (
    id text NOT NULL,
    account_id text NOT NULL,
    group_id text,
    weeks bigint NOT NULL,
    picture text,
    created_at bigint NOT NULL
);


--
-- Name: meetup_terms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.meetup_terms (
    term bytea NOT NULL,
    starts_at bigint NOT NULL,
    meetup_id text NOT NULL
);


--
-- Name: meetups; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.meetups (
    id text NOT NULL,
    series_id text NOT NULL,
    account_id text NOT NULL,
    week bigint NOT NULL,
    name text NOT NULL,
    description text NOT NULL,
    tags text NOT NULL,
    city text NOT NULL,
    place text NOT NULL,
    link text NOT NULL,
    is_public bigint NOT NULL,
    capacity bigint,
    starts_at bigint NOT NULL,
    ends_at bigint NOT NULL,
    time_zone text NOT NULL,
    is_cancelled bigint DEFAULT 0 NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    remind_at bigint,
    changed_at bigint NOT NULL
);


--
-- Name: message_pictures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.message_pictures (
    message_id text NOT NULL,
    account_id text NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages (
    id text NOT NULL,
    chat_id text NOT NULL,
    number bigint NOT NULL,
    changed bigint NOT NULL,
    account_id text NOT NULL,
    text text NOT NULL,
    link text,
    link_title text,
    width bigint,
    height bigint,
    is_deleted bigint DEFAULT 0 NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.migrations (
    version bigint NOT NULL,
    name text NOT NULL
);


--
-- Name: notice_choices; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.notice_choices (
    account_id text NOT NULL,
    kind text NOT NULL,
    push bigint NOT NULL,
    mail bigint NOT NULL
);


--
-- Name: notices; Type: TABLE; Schema: public; Owner: -
--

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


--
-- Name: passes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.passes (
    account_id text NOT NULL,
    course_id text NOT NULL,
    lesson_id text NOT NULL,
    passed_at bigint NOT NULL
);


--
-- Name: pictures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pictures (
    account_id text NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: profiles; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.profiles (
    account_id text NOT NULL,
    city text DEFAULT ''::text NOT NULL,
    is_public bigint,
    is_in_feed bigint DEFAULT 1 NOT NULL,
    picture text,
    judged_week bigint,
    weeks_won bigint DEFAULT 0 NOT NULL
);


--
-- Name: provider_visits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.provider_visits (
    secret_hash text NOT NULL,
    issuer text NOT NULL,
    account_id text,
    stay text NOT NULL,
    subject text,
    email text,
    expires_at bigint NOT NULL
);


--
-- Name: push_subscriptions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.push_subscriptions (
    token_hash text NOT NULL,
    endpoint text NOT NULL,
    point bytea NOT NULL,
    secret bytea NOT NULL
);


--
-- Name: question_pictures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.question_pictures (
    id text NOT NULL,
    account_id text NOT NULL,
    hash text NOT NULL,
    type text NOT NULL,
    size bigint NOT NULL,
    kept bigint NOT NULL,
    added_at bigint NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: quiet_hours; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.quiet_hours (
    account_id text NOT NULL,
    from_minute bigint NOT NULL,
    until_minute bigint NOT NULL
);


--
-- Name: ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ratings (
    account_id text NOT NULL,
    course_id text NOT NULL,
    stars bigint NOT NULL,
    rated_at bigint NOT NULL
);


--
-- Name: reminders; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reminders (
    account_id text NOT NULL,
    day bigint NOT NULL
);


--
-- Name: reports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reports (
    id text NOT NULL,
    account_id text NOT NULL,
    accused_id text NOT NULL,
    group_id text,
    kind text NOT NULL,
    subject text NOT NULL,
    reason text NOT NULL,
    note text NOT NULL,
    excerpt text NOT NULL,
    picture bytea,
    outcome text,
    leader_outcome text,
    created_at bigint NOT NULL
);


--
-- Name: set_questions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.set_questions (
    assignment_id text NOT NULL,
    place bigint NOT NULL,
    identity text NOT NULL,
    body text NOT NULL
);


--
-- Name: settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: shared_media; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shared_media (
    stack_id text NOT NULL,
    media_id text NOT NULL
);


--
-- Name: shared_words; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shared_words (
    word bytea NOT NULL,
    stack_id text NOT NULL,
    is_in_title bigint NOT NULL
);


--
-- Name: shares; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shares (
    stack_id text NOT NULL,
    account_id text NOT NULL,
    audience text NOT NULL,
    subject text NOT NULL,
    shared_at bigint NOT NULL,
    is_withdrawn bigint DEFAULT 0 NOT NULL,
    cards bigint DEFAULT 0 NOT NULL,
    edits bigint DEFAULT 0 NOT NULL,
    seen_edits bigint DEFAULT 0 NOT NULL,
    state text DEFAULT ''::text NOT NULL
);


--
-- Name: sign_ins; Type: TABLE; Schema: public; Owner: -
--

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


--
-- Name: sign_up_links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sign_up_links (
    id text NOT NULL,
    secret_hash text NOT NULL,
    label text NOT NULL,
    places bigint NOT NULL,
    used bigint DEFAULT 0 NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: stacks; Type: TABLE; Schema: public; Owner: -
--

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
    starter text NOT NULL,
    plan text,
    best_match bigint,
    follows text
);


--
-- Name: study_days; Type: TABLE; Schema: public; Owner: -
--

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


--
-- Name: surveys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.surveys (
    account_id text NOT NULL,
    answers text NOT NULL,
    reminder bigint,
    answered_at bigint NOT NULL
);


--
-- Data for Name: account_links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.account_links (secret_hash, account_id, purpose, expires_at) FROM stdin;
\.


--
-- Data for Name: accounts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.accounts (id, username, username_key, name, birth_date, email, password_hash, created_at, role, unverified_email, time_zone, zone_offset, suspended_at, words, quota_megabytes) FROM stdin;
c6b9cd12-388f-43cb-8465-367ff8f2ede9	learner	learner	Learner	1996-01-01	\N	$argon2id$v=19$m=19456,t=2,p=1$2+zpCiwPXt21ssuHsIlVjA$fkYPFHocHO4grokG6on3M78hfvNCmAGJf1qywDRKnTg	1798614177404	learner	\N		0	\N	 learner	\N
3d9ba4da-8694-4460-9ed2-4412e58c5b8e	friend	friend	Friend	1996-01-01	\N	$argon2id$v=19$m=19456,t=2,p=1$Dp5In+Z2eiOxF3beQZLzPA$RURasam8Dc4Uz90PG6l4eUtgQvwFupYaxltvhIabjqE	1798614177590	learner	\N		0	\N	 friend	\N
4d87a859-9f68-4dac-944e-02dfd0b7696c	rude	rude	Rude	1996-01-01	\N	$argon2id$v=19$m=19456,t=2,p=1$ezEpR14beEZ0KqEatEz8RQ$0rxkHfy1C7Cgc9dkw0Kg+lNOCORId3wC9DGj7hESwnA	1798614177841	learner	\N		0	\N	 rude	\N
f7cf8b15-885d-4d42-b1ea-4e63c4189e2b	boss	boss	Boss	1996-01-01	\N	$argon2id$v=19$m=19456,t=2,p=1$1SnG+an8MCozWu7E66PDVQ$WqkkU6qi/h53W+1IXwk9glkd6yNW7ZHv8P5HDmLRgpE	1798614177713	operator	\N		0	\N	 boss	\N
29543a9b-b5e7-45f8-8948-74653b1bc0bb	ubf5ae9dce73c	ubf5ae9dce73c	Ms Okafor	1996-01-01	\N	$argon2id$v=19$m=19456,t=2,p=1$EVn/6L0CETmbQBE3Zzbcjw$MLgpHmkKNa2emCMVX3/PrAKxgTPtW+a5zB3tVw2Mvow	1798614179385	learner	\N		0	\N	 ms okafor	\N
904bf2d7-8d7e-44cc-a2d4-5de5dfc05ca0	pupil	pupil	Ada	2017-01-01	\N	$argon2id$v=19$m=19456,t=2,p=1$N3lopuSGOVjI5BXE+a86yA$lJAkZtQHwvJEfsAEr5rx2hE8Q9rhHxvT6DRSodw2RPA	1798614179739	learner	\N		0	\N	 ada	\N
aab641cf-57db-4fe1-a6ec-a8f1a0c754e3	ben594	ben594	Ben Reed	2013-12-30	\N	$argon2id$v=19$m=19456,t=2,p=1$AGx67owcMaSmxc8lsxBW6w$WaAhBWVFAILTJTmUfbRbxcxhlBBq5lI+sK29EF/lwMY	1798614179998	learner	\N		0	\N	 ben reed	\N
\.


--
-- Data for Name: announcements; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.announcements (id, group_id, account_id, text, created_at) FROM stdin;
fd139e68-aeed-4997-b251-c862b5a50b81	952dcee0-bdc5-4be4-932d-877149d74143	c6b9cd12-388f-43cb-8465-367ff8f2ede9	Bring chalk	1798614178993
\.


--
-- Data for Name: assignments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.assignments (id, class_id, tutor_id, kind, title, subject, total, set_at, due_at, is_for_all, answers_shown, step, sections, topics, answer_key) FROM stdin;
033fdeaf-8ac2-4526-b412-9241989948aa	181276ae-0f51-4d5e-8680-d73a342e9039	29543a9b-b5e7-45f8-8948-74653b1bc0bb	paper	Mock		3	1798614180287	\N	1	handIn	0	[{"title":"Mock","seconds":600,"first":0,"count":3}]	{"topics":[["Fractions","4a6b50cd-1861-4a6b-abfe-da4f4f14ec27","Fractions"],["Places","4a6b50cd-1861-4a6b-abfe-da4f4f14ec27","Places"]],"places":[0,0,1]}	[{"format":"single","options":[],"correct":1},{"format":"single","options":[],"correct":1},{"format":"single","options":[],"correct":2}]
2191f529-bb6c-4268-b9b3-96c6f66a4156	181276ae-0f51-4d5e-8680-d73a342e9039	29543a9b-b5e7-45f8-8948-74653b1bc0bb	paper	Held		3	1798614180347	\N	1	tutor	0	[{"title":"Held","seconds":600,"first":0,"count":3}]	{"topics":[["Fractions","4a6b50cd-1861-4a6b-abfe-da4f4f14ec27","Fractions"],["Places","4a6b50cd-1861-4a6b-abfe-da4f4f14ec27","Places"]],"places":[0,0,1]}	[{"format":"single","options":[],"correct":0},{"format":"single","options":[],"correct":0},{"format":"single","options":[],"correct":2}]
\.


--
-- Data for Name: badges; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.badges (account_id, badge, earned_at) FROM stdin;
c6b9cd12-388f-43cb-8465-367ff8f2ede9	hello	1798614178417
3d9ba4da-8694-4460-9ed2-4412e58c5b8e	hello	1798614178417
\.


--
-- Data for Name: bank_questions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bank_questions (id, account_id, bank_id, "position", topic, label, words, pictures, body) FROM stdin;
f29d7ec3-f6ec-4311-b96f-c1c2a7ba68a3	29543a9b-b5e7-45f8-8948-74653b1bc0bb	4a6b50cd-1861-4a6b-abfe-da4f4f14ec27	1	Fractions		what is half of 8? fractions four two six		{"prompt":"What is half of 8?","answer":{"format":"single","options":["four","two","six"],"correct":0},"explanation":"Share 8 between 2.","topic":"Fractions","difficulty":"medium"}
8d97a381-3709-43fa-ae68-d8e8656a0cdb	29543a9b-b5e7-45f8-8948-74653b1bc0bb	4a6b50cd-1861-4a6b-abfe-da4f4f14ec27	2	Fractions		what is a third of 9? fractions three one nine		{"prompt":"What is a third of 9?","answer":{"format":"single","options":["three","one","nine"],"correct":0},"explanation":"Share 9 between 3.","topic":"Fractions","difficulty":"medium"}
9d406fc3-d229-41ce-9bbe-2a0fe12d4a66	29543a9b-b5e7-45f8-8948-74653b1bc0bb	4a6b50cd-1861-4a6b-abfe-da4f4f14ec27	3	Places		which is the capital of france? places paris rome =1+1		{"prompt":"Which is the capital of France?","answer":{"format":"single","options":["Paris","Rome","=1+1"],"correct":0},"explanation":"It is on the Seine.","topic":"Places","difficulty":"medium"}
\.


--
-- Data for Name: banks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.banks (id, account_id, title, published, version, changed_at) FROM stdin;
4a6b50cd-1861-4a6b-abfe-da4f4f14ec27	29543a9b-b5e7-45f8-8948-74653b1bc0bb	Mine	0	1	1798614179673
\.


--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.blocks (account_id, blocked_id, name, created_at) FROM stdin;
3d9ba4da-8694-4460-9ed2-4412e58c5b8e	4d87a859-9f68-4dac-944e-02dfd0b7696c	Rude	1798614179193
\.


--
-- Data for Name: calendar_links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.calendar_links (account_id, secret_hash) FROM stdin;
\.


--
-- Data for Name: cards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cards (id, account_id, stack_id, seq, added_at, deleted, "position", front, back, tags, other_wordings, rich, suspended, origin, earlier, import_mark) FROM stdin;
641d26e4-3ff4-438d-86ce-080b4c4b30d3	c6b9cd12-388f-43cb-8465-367ff8f2ede9	2cb0d269-f179-40c5-80db-3d73e43c4754	2	1798614178618	0	1048576	le chat	cat	[]	[]	0	0		\N	\N
5dacc470-6493-46d3-bd6a-dd3159c81929	c6b9cd12-388f-43cb-8465-367ff8f2ede9	2cb0d269-f179-40c5-80db-3d73e43c4754	4	1798614178618	0	3145728	gone	gone	[]	[]	0	0		\N	\N
b2c500a2-4357-49ad-8930-a6718858efbf	c6b9cd12-388f-43cb-8465-367ff8f2ede9	2cb0d269-f179-40c5-80db-3d73e43c4754	5	1798614178618	0	2097152	<b>猫</b><img src="06e96e8c-3cc7-46f1-8774-be93d8275e94" alt="A cat">	cat	[]	[]	1	0		\N	\N
a03f793b-f10d-4d4f-87d7-14dfc2d0de4a	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	c4225fdf-cef9-4ec2-b119-1cd48e9bee99	2	1798614178773	0	1048576	le chat	cat	[]	[]	0	0		\N	\N
998e9baf-aa6a-4811-bc73-c1e5d753f7b0	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	c4225fdf-cef9-4ec2-b119-1cd48e9bee99	3	1798614178773	0	3145728	gone	gone	[]	[]	0	0		\N	\N
76e75f7d-8dae-476f-8829-baa506c30126	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	c4225fdf-cef9-4ec2-b119-1cd48e9bee99	4	1798614178773	0	2097152	<b>猫</b><img src="06e96e8c-3cc7-46f1-8774-be93d8275e94" alt="A cat">	cat	[]	[]	1	0		\N	\N
\.


--
-- Data for Name: challenges; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.challenges (id, account_id, partner_id, mode, measure, goal, prize, base, partner_base, done, partner_done, created_at, started_at, finished_at) FROM stdin;
56b3716a-a844-4eec-a569-4305838d3cf3	c6b9cd12-388f-43cb-8465-367ff8f2ede9	\N	solo	cards	20	20	0	0	0	0	1798614178417	1798614178417	\N
fd3d1aef-f786-4788-9160-8a1464cdb03a	c6b9cd12-388f-43cb-8465-367ff8f2ede9	\N	solo	questions	10	20	0	0	0	0	1798614178417	1798614178417	\N
95ac0720-987a-4511-adf7-108e5c70fd03	c6b9cd12-388f-43cb-8465-367ff8f2ede9	\N	solo	lessons	1	25	0	0	0	0	1798614178417	1798614178417	\N
844cdd06-4da5-40da-87c3-8def633f14f1	c6b9cd12-388f-43cb-8465-367ff8f2ede9	\N	solo	friends	1	20	0	0	1	0	1798614178417	1798614178417	1798614178417
ef7b4b25-d784-4da9-95a3-30153f3d2170	c6b9cd12-388f-43cb-8465-367ff8f2ede9	\N	solo	points	100	25	0	0	0	0	1798614178417	1798614178417	\N
2b963ed6-7f19-4b1f-b129-fe477210b167	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	\N	solo	cards	20	20	0	0	0	0	1798614178417	1798614178417	\N
72d93451-e043-46de-acdb-6f5bc5bff22b	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	\N	solo	questions	10	20	0	0	0	0	1798614178417	1798614178417	\N
29cb9a11-4598-4640-8b24-d137f679611f	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	\N	solo	lessons	1	25	0	0	0	0	1798614178417	1798614178417	\N
c1d78c36-a921-4136-8943-48dce5404312	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	\N	solo	friends	1	20	0	0	1	0	1798614178417	1798614178417	1798614178417
d7117624-a629-4943-a303-4fc9e746e3b0	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	\N	solo	points	100	25	0	0	0	0	1798614178417	1798614178417	\N
6026a511-b7ba-4067-bd26-efad21ef501f	c6b9cd12-388f-43cb-8465-367ff8f2ede9	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	together	cards	40	40	0	0	0	0	1798614178574	\N	\N
\.


--
-- Data for Name: chat_readers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chat_readers (chat_id, account_id, read_up_to, is_muted, is_told) FROM stdin;
952dcee0-bdc5-4be4-932d-877149d74143	c6b9cd12-388f-43cb-8465-367ff8f2ede9	0	0	0
952dcee0-bdc5-4be4-932d-877149d74143	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	0	0	0
952dcee0-bdc5-4be4-932d-877149d74143	4d87a859-9f68-4dac-944e-02dfd0b7696c	0	0	0
89d4f1bf-fe1c-43f3-a9e8-8d057906416b	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	0	0	0
181276ae-0f51-4d5e-8680-d73a342e9039	29543a9b-b5e7-45f8-8948-74653b1bc0bb	0	0	0
181276ae-0f51-4d5e-8680-d73a342e9039	904bf2d7-8d7e-44cc-a2d4-5de5dfc05ca0	0	0	0
181276ae-0f51-4d5e-8680-d73a342e9039	aab641cf-57db-4fe1-a6ec-a8f1a0c754e3	0	0	0
\.


--
-- Data for Name: chats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chats (id, group_id, meetup_id, first_id, second_id, seq, last_at, untold_at) FROM stdin;
952dcee0-bdc5-4be4-932d-877149d74143	952dcee0-bdc5-4be4-932d-877149d74143	\N	\N	\N	3	1798614179135	1798614179054
89d4f1bf-fe1c-43f3-a9e8-8d057906416b	\N	89d4f1bf-fe1c-43f3-a9e8-8d057906416b	\N	\N	0	0	\N
da694257-e35e-4410-a4c1-6015552a151f	\N	da694257-e35e-4410-a4c1-6015552a151f	\N	\N	0	0	\N
c9303ee4-2033-48f9-b932-a3b45fff2382	\N	\N	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	c6b9cd12-388f-43cb-8465-367ff8f2ede9	1	1798614179362	1798614179362
181276ae-0f51-4d5e-8680-d73a342e9039	181276ae-0f51-4d5e-8680-d73a342e9039	\N	\N	\N	0	0	\N
\.


--
-- Data for Name: cheers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cheers (entry_id, account_id, kind) FROM stdin;
\.


--
-- Data for Name: class_cards_passed; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.class_cards_passed (assignment_id, account_id, card_id) FROM stdin;
\.


--
-- Data for Name: class_work; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.class_work (assignment_id, account_id, active_at, finished_at, done, secret_marks, late_answers, late_after_release, closes_at, seen_seq, awaits_release, score, sitting) FROM stdin;
033fdeaf-8ac2-4526-b412-9241989948aa	aab641cf-57db-4fe1-a6ec-a8f1a0c754e3	\N	\N	0		0	0	\N	\N	0	\N	\N
2191f529-bb6c-4268-b9b3-96c6f66a4156	aab641cf-57db-4fe1-a6ec-a8f1a0c754e3	\N	\N	0		0	0	\N	\N	0	\N	\N
033fdeaf-8ac2-4526-b412-9241989948aa	904bf2d7-8d7e-44cc-a2d4-5de5dfc05ca0	1798614180449	1798614180449	3	101	0	0	\N	\N	1	\N	{"section":1,"secondsSpent":0,"handedInAt":"2026-12-30T07:03:00.449Z","answers":[{"place":0,"given":[[1]],"at":"2026-12-30T07:03:00.441Z"},{"place":1,"given":[[2]],"at":"2026-12-30T07:03:00.441Z"},{"place":2,"given":[[2]],"at":"2026-12-30T07:03:00.441Z"}],"late":[]}
2191f529-bb6c-4268-b9b3-96c6f66a4156	904bf2d7-8d7e-44cc-a2d4-5de5dfc05ca0	1798614180463	1798614180463	3	101	0	0	\N	\N	1	\N	{"section":1,"secondsSpent":0,"handedInAt":"2026-12-30T07:03:00.463Z","answers":[{"place":0,"given":[[0]],"at":"2026-12-30T07:03:00.462Z"},{"place":1,"given":[[2]],"at":"2026-12-30T07:03:00.462Z"},{"place":2,"given":[[2]],"at":"2026-12-30T07:03:00.462Z"}],"late":[]}
\.


--
-- Data for Name: classes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.classes (id, tutor_id, code) FROM stdin;
181276ae-0f51-4d5e-8680-d73a342e9039	29543a9b-b5e7-45f8-8948-74653b1bc0bb	DKYXTFJH
\.


--
-- Data for Name: course_media; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.course_media (course_id, version, name, type, size, bytes) FROM stdin;
\.


--
-- Data for Name: course_versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.course_versions (course_id, version, outline, body, was_published) FROM stdin;
\.


--
-- Data for Name: courses; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.courses (id, version, draft, is_shipped, author_id) FROM stdin;
\.


--
-- Data for Name: cursors; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cursors (account_id, seq, points) FROM stdin;
f7cf8b15-885d-4d42-b1ea-4e63c4189e2b	0	0
4d87a859-9f68-4dac-944e-02dfd0b7696c	0	0
c6b9cd12-388f-43cb-8465-367ff8f2ede9	8	21
3d9ba4da-8694-4460-9ed2-4412e58c5b8e	4	20
29543a9b-b5e7-45f8-8948-74653b1bc0bb	0	0
904bf2d7-8d7e-44cc-a2d4-5de5dfc05ca0	0	0
aab641cf-57db-4fe1-a6ec-a8f1a0c754e3	0	0
\.


--
-- Data for Name: deliveries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deliveries (id, account_id, kind, notice_id, token_hash, tries, due_at, expires_at) FROM stdin;
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (account_id, seq, id, card_id, area, device_time, received_at, body) FROM stdin;
c6b9cd12-388f-43cb-8465-367ff8f2ede9	6	409def52-b4ef-4f69-ba7a-6e42ae6d0fe8	\N	\N	1798614178682	1798614178685	\N
c6b9cd12-388f-43cb-8465-367ff8f2ede9	7	a4840469-9a0e-4912-903f-0ff0fae981c8	641d26e4-3ff4-438d-86ce-080b4c4b30d3	cards	1798614178682	1798614178685	{"type":"cardReviewed","card":"641d26e4-3ff4-438d-86ce-080b4c4b30d3","rating":"again","id":"a4840469-9a0e-4912-903f-0ff0fae981c8","at":"2026-12-30T07:02:58.682Z","utcOffset":0,"device":"8b39b04e-28cc-441e-b4f8-2358a3cdf9d8","counter":1}
c6b9cd12-388f-43cb-8465-367ff8f2ede9	8	a79179b1-4202-4083-8881-f1893d557c3a	641d26e4-3ff4-438d-86ce-080b4c4b30d3	cards	1798614178682	1798614178685	{"type":"cardReviewed","card":"641d26e4-3ff4-438d-86ce-080b4c4b30d3","rating":"good","id":"a79179b1-4202-4083-8881-f1893d557c3a","at":"2026-12-30T07:02:58.682Z","utcOffset":0,"device":"8b39b04e-28cc-441e-b4f8-2358a3cdf9d8","counter":2}
\.


--
-- Data for Name: extra_time; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.extra_time (account_id, class_id, percent) FROM stdin;
\.


--
-- Data for Name: families; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.families (account_id, parent_id, made_account, approves_friends, linked_at) FROM stdin;
904bf2d7-8d7e-44cc-a2d4-5de5dfc05ca0	c6b9cd12-388f-43cb-8465-367ff8f2ede9	0	1	1798614180507
\.


--
-- Data for Name: family_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.family_codes (account_id, code_hash, created_at) FROM stdin;
\.


--
-- Data for Name: family_letters; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.family_letters (account_id, week) FROM stdin;
\.


--
-- Data for Name: family_requests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.family_requests (account_id, parent_id, created_at) FROM stdin;
\.


--
-- Data for Name: farewells; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.farewells (mark, expires_at) FROM stdin;
\.


--
-- Data for Name: favourites; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.favourites (account_id, stack_id) FROM stdin;
\.


--
-- Data for Name: feed_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.feed_entries (account_id, created_at, id, kind, subject, text) FROM stdin;
c6b9cd12-388f-43cb-8465-367ff8f2ede9	1798614178417	e0aeceee-6d1f-4141-867e-79ff115e963e	challenge	friends	finished the challenge “Make a new friend”.
c6b9cd12-388f-43cb-8465-367ff8f2ede9	1798614178417	d1736a01-cf16-4b01-a7c2-9319b7315bb1	badge	hello	earned the badge “Hello there”.
3d9ba4da-8694-4460-9ed2-4412e58c5b8e	1798614178417	f0a779ff-117e-429e-9a45-b96987f40d84	challenge	friends	finished the challenge “Make a new friend”.
3d9ba4da-8694-4460-9ed2-4412e58c5b8e	1798614178417	c035f3a4-8270-4e5a-845a-ae70d57aa455	badge	hello	earned the badge “Hello there”.
c6b9cd12-388f-43cb-8465-367ff8f2ede9	1798614178729	1481d6e7-8ea4-403f-a8a3-e5ef718172e3	stack	2cb0d269-f179-40c5-80db-3d73e43c4754	shared the stack “Français”.
\.


--
-- Data for Name: flags; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.flags (id, type, seed, difficulty, reason, times, first_at) FROM stdin;
\.


--
-- Data for Name: follows; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.follows (stack_id, account_id, source_id, is_copy, seq, state) FROM stdin;
c4225fdf-cef9-4ec2-b119-1cd48e9bee99	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	2cb0d269-f179-40c5-80db-3d73e43c4754	0	5	1/3/5/1
\.


--
-- Data for Name: friend_approvals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.friend_approvals (id, account_id, friend_id, created_at) FROM stdin;
\.


--
-- Data for Name: friend_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.friend_codes (account_id, code_hash, created_at) FROM stdin;
3d9ba4da-8694-4460-9ed2-4412e58c5b8e	cb3a2478fd6ef0e84606f8d06a51a42ab5c09c21e289418236ec88f8045a83fe	1798614178346
\.


--
-- Data for Name: friend_requests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.friend_requests (account_id, to_id, created_at) FROM stdin;
\.


--
-- Data for Name: friends_made; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.friends_made (account_id, friend_id) FROM stdin;
c6b9cd12-388f-43cb-8465-367ff8f2ede9	3d9ba4da-8694-4460-9ed2-4412e58c5b8e
3d9ba4da-8694-4460-9ed2-4412e58c5b8e	c6b9cd12-388f-43cb-8465-367ff8f2ede9
\.


--
-- Data for Name: friendships; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.friendships (account_id, friend_id, created_at) FROM stdin;
c6b9cd12-388f-43cb-8465-367ff8f2ede9	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	1798614178417
3d9ba4da-8694-4460-9ed2-4412e58c5b8e	c6b9cd12-388f-43cb-8465-367ff8f2ede9	1798614178417
\.


--
-- Data for Name: group_members; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.group_members (group_id, account_id, role, turn, joined_at) FROM stdin;
952dcee0-bdc5-4be4-932d-877149d74143	c6b9cd12-388f-43cb-8465-367ff8f2ede9	leader	1	1798614178825
952dcee0-bdc5-4be4-932d-877149d74143	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	member	2	1798614178909
952dcee0-bdc5-4be4-932d-877149d74143	4d87a859-9f68-4dac-944e-02dfd0b7696c	member	3	1798614178972
181276ae-0f51-4d5e-8680-d73a342e9039	29543a9b-b5e7-45f8-8948-74653b1bc0bb	leader	1	1798614179586
181276ae-0f51-4d5e-8680-d73a342e9039	904bf2d7-8d7e-44cc-a2d4-5de5dfc05ca0	member	2	1798614179950
181276ae-0f51-4d5e-8680-d73a342e9039	aab641cf-57db-4fe1-a6ec-a8f1a0c754e3	member	3	1798614179998
\.


--
-- Data for Name: group_outsiders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.group_outsiders (group_id, account_id, state, inviter_id, created_at) FROM stdin;
\.


--
-- Data for Name: group_pictures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.group_pictures (group_id, bytes) FROM stdin;
\.


--
-- Data for Name: group_stacks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.group_stacks (group_id, stack_id, account_id, shared_at) FROM stdin;
952dcee0-bdc5-4be4-932d-877149d74143	2cb0d269-f179-40c5-80db-3d73e43c4754	c6b9cd12-388f-43cb-8465-367ff8f2ede9	1798614179026
\.


--
-- Data for Name: groups; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.groups (id, kind, name, description, tags, city, city_key, words, is_public, has_chat, has_leaderboard, picture, size, created_at) FROM stdin;
952dcee0-bdc5-4be4-932d-877149d74143	group	Climbers		["ropes"]			 climbers	0	1	1	\N	3	1798614178825
181276ae-0f51-4d5e-8680-d73a342e9039	class	Year 5 Saturday		[]				0	0	0	\N	3	1798614179586
\.


--
-- Data for Name: identities; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.identities (issuer, subject, account_id, linked_at) FROM stdin;
\.


--
-- Data for Name: import_media; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.import_media (import_id, media_id) FROM stdin;
\.


--
-- Data for Name: import_parts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.import_parts (import_id, number, bytes) FROM stdin;
\.


--
-- Data for Name: imports; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.imports (id, account_id, name, size, stack_id, stage, done, total, problem, outcome, runner, tries, created_at, touched_at) FROM stdin;
\.


--
-- Data for Name: interests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.interests (account_id, "position", text, key) FROM stdin;
c6b9cd12-388f-43cb-8465-367ff8f2ede9	0	Zoë’s 数学	zoë’s 数学
\.


--
-- Data for Name: ledger; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ledger (account_id, reason, key, points, day, earned_at) FROM stdin;
c6b9cd12-388f-43cb-8465-367ff8f2ede9	challenge	844cdd06-4da5-40da-87c3-8def633f14f1	20	20817	1798614178417
3d9ba4da-8694-4460-9ed2-4412e58c5b8e	challenge	c1d78c36-a921-4136-8943-48dce5404312	20	20817	1798614178417
c6b9cd12-388f-43cb-8465-367ff8f2ede9	card	20817/641d26e4-3ff4-438d-86ce-080b4c4b30d3	1	20817	1798614178682
\.


--
-- Data for Name: made_accounts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.made_accounts (account_id, tutor_id) FROM stdin;
aab641cf-57db-4fe1-a6ec-a8f1a0c754e3	29543a9b-b5e7-45f8-8948-74653b1bc0bb
\.


--
-- Data for Name: media; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.media (account_id, id, file, name, added_at, checked_at, unused_at) FROM stdin;
c6b9cd12-388f-43cb-8465-367ff8f2ede9	06e96e8c-3cc7-46f1-8774-be93d8275e94	0ad7d93d88424e377ec1949804e03423b5f10cd46af2e81cc5c813304ff1a485		1798614178589	0	\N
3d9ba4da-8694-4460-9ed2-4412e58c5b8e	06e96e8c-3cc7-46f1-8774-be93d8275e94	0ad7d93d88424e377ec1949804e03423b5f10cd46af2e81cc5c813304ff1a485		1798614178773	0	\N
\.


--
-- Data for Name: media_files; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.media_files (hash, type, size, bytes) FROM stdin;
0ad7d93d88424e377ec1949804e03423b5f10cd46af2e81cc5c813304ff1a485	image/jpeg	929	\\xffd8ffe000104a46494600010100000100010000ffe100c04578696600004d4d002a000000080003010f00020000000a0000003201120003000000010006000088250004000000010000003c000000007a71656c6d726f616400000500010002000000024e00000000020005000000030000007e000300020000000257000000000400050000000300000096001b000700000009000000ae000000000000003500000001000000300000000100000003000000010000000100000001000000200000000100000039000000017a71656c6d726f616400ffe1003f687474703a2f2f6e732e61646f62652e636f6d2f7861702f312e302f003c783a786d706d6574613e7a71656c6d726f61643c2f783a786d706d6574613efffe000b7a71656c6d726f6164ffdb004300080606070605080707070909080a0c140d0c0b0b0c1912130f141d1a1f1e1d1a1c1c20242e2720222c231c1c2837292c30313434341f27393d38323c2e333432ffdb0043010909090c0b0c180d0d1832211c213232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232ffc00011080020003003012200021101031101ffc4001f0000010501010101010100000000000000000102030405060708090a0bffc400b5100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9faffc4001f0100030101010101010101010000000000000102030405060708090a0bffc400b51100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00eb68a28afca0fb43cb28a28afdacfc4828a28a0028a28a0028a28a0028a28a00ffd9
\.


--
-- Data for Name: meetup_guests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.meetup_guests (meetup_id, account_id, answer, turn) FROM stdin;
89d4f1bf-fe1c-43f3-a9e8-8d057906416b	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	going	1
\.


--
-- Data for Name: meetup_invitations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.meetup_invitations (series_id, account_id, group_id) FROM stdin;
\.


--
-- Data for Name: meetup_listings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.meetup_listings (starts_at, meetup_id, series_id, words) FROM stdin;
\.


--
-- Data for Name: meetup_pictures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.meetup_pictures (series_id, bytes) FROM stdin;
\.


--
-- Data for Name: meetup_series; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.meetup_series (id, account_id, group_id, weeks, picture, created_at) FROM stdin;
0ce52cbc-412d-474d-bfd1-fd8386234058	c6b9cd12-388f-43cb-8465-367ff8f2ede9	952dcee0-bdc5-4be4-932d-877149d74143	2	\N	1798614179238
\.


--
-- Data for Name: meetup_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.meetup_terms (term, starts_at, meetup_id) FROM stdin;
\.


--
-- Data for Name: meetups; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.meetups (id, series_id, account_id, week, name, description, tags, city, place, link, is_public, capacity, starts_at, ends_at, time_zone, is_cancelled, revision, remind_at, changed_at) FROM stdin;
89d4f1bf-fe1c-43f3-a9e8-8d057906416b	0ce52cbc-412d-474d-bfd1-fd8386234058	c6b9cd12-388f-43cb-8465-367ff8f2ede9	0	Bouldering		[]	Leeds	The Depot		0	\N	1928257200000	1928264400000	Europe/London	0	0	1928170800000	1798614179238
da694257-e35e-4410-a4c1-6015552a151f	0ce52cbc-412d-474d-bfd1-fd8386234058	c6b9cd12-388f-43cb-8465-367ff8f2ede9	1	Bouldering		[]	Leeds	The Depot		0	\N	1928862000000	1928869200000	Europe/London	0	0	1928775600000	1798614179238
\.


--
-- Data for Name: message_pictures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.message_pictures (message_id, account_id, bytes) FROM stdin;
dd1bc049-da34-4ca3-b728-30f00e13ac56	c6b9cd12-388f-43cb-8465-367ff8f2ede9	\\xffd8ffe000104a46494600010101006000600000fffe003b43524541544f523a2067642d6a7065672076312e3020287573696e6720494a47204a50454720763632292c207175616c697479203d2038350affdb0043000503040404030504040405050506070c08070707070f0b0b090c110f1212110f111113161c1713141a1511111821181a1d1d1f1f1f13172224221e241c1e1f1effdb0043010505050706070e08080e1e1411141e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1effc00011080004000403012200021101031101ffc4001f0000010501010101010100000000000000000102030405060708090a0bffc400b5100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9faffc4001f0100030101010101010101010000000000000102030405060708090a0bffc400b51100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00d7fec5d3ff00e78d14515f31fda58cff009fd2ff00c09ff98ffb2f05ff003e63ff0080aff23fffd9
\.


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.messages (id, chat_id, number, changed, account_id, text, link, link_title, width, height, is_deleted, created_at) FROM stdin;
1cf41aee-f1d1-4165-87e5-08708c7795e3	952dcee0-bdc5-4be4-932d-877149d74143	1	1	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	Hello, 你好	\N	\N	\N	\N	0	1798614179054
dd1bc049-da34-4ca3-b728-30f00e13ac56	952dcee0-bdc5-4be4-932d-877149d74143	2	2	c6b9cd12-388f-43cb-8465-367ff8f2ede9		\N	\N	4	4	0	1798614179102
d7a2e483-0975-4daf-8838-459e989b671b	952dcee0-bdc5-4be4-932d-877149d74143	3	3	4d87a859-9f68-4dac-944e-02dfd0b7696c	Unkind	\N	\N	\N	\N	0	1798614179135
8da36734-0a3d-4bc1-9937-9f4524621cc4	c9303ee4-2033-48f9-b932-a3b45fff2382	1	1	c6b9cd12-388f-43cb-8465-367ff8f2ede9	See you there	\N	\N	\N	\N	0	1798614179362
\.


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.migrations (version, name) FROM stdin;
1	accounts, stacks and events
2	flags and courses
3	account life cycle and notices
4	profiles, friends, feed, challenges and badges
5	rich cards, plans and media
6	transfers
7	shared, followed and favourite stacks
8	groups, meetups, chat and reports
9	question banks
10	classes
11	families
12	sign-up links and quotas
\.


--
-- Data for Name: notice_choices; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notice_choices (account_id, kind, push, mail) FROM stdin;
\.


--
-- Data for Name: notices; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notices (id, account_id, kind, from_id, text, link, subject, answer_path, created_at, read_at) FROM stdin;
486d0507-5daf-4108-8bd7-9294bdf7ef55	c6b9cd12-388f-43cb-8465-367ff8f2ede9	friendAccepted	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	is now your friend.	/people/3d9ba4da-8694-4460-9ed2-4412e58c5b8e		\N	1798614178417	\N
cc061b83-b8e1-46b3-ae37-7f6159fef274	c6b9cd12-388f-43cb-8465-367ff8f2ede9	challengeFinished	\N	You finished the challenge “Make a new friend”. You get 20 points.	/friends/challenges	844cdd06-4da5-40da-87c3-8def633f14f1	\N	1798614178417	\N
4898e4ef-ae93-4f46-a7c9-e8f537133941	c6b9cd12-388f-43cb-8465-367ff8f2ede9	badge	\N	You earned the badge “Hello there”.	/me/badges	hello	\N	1798614178417	\N
7eb3205d-15db-4d54-b479-2f46938e6f4e	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	challengeFinished	\N	You finished the challenge “Make a new friend”. You get 20 points.	/friends/challenges	c1d78c36-a921-4136-8943-48dce5404312	\N	1798614178417	\N
7a07c52e-2da3-4e01-8fd5-0ce091584ce6	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	badge	\N	You earned the badge “Hello there”.	/me/badges	hello	\N	1798614178417	\N
8a712efa-5781-4b42-87fc-5579b8dfbb9c	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	challengeInvitation	c6b9cd12-388f-43cb-8465-367ff8f2ede9	invites you to team up: “Pass 40 cards”.	/friends/challenges	6026a511-b7ba-4067-bd26-efad21ef501f	challenges/6026a511-b7ba-4067-bd26-efad21ef501f	1798614178574	\N
75868496-100c-440f-920e-8406373c4e0a	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	groupNews	\N	There is a new announcement in “Climbers”.	/groups/952dcee0-bdc5-4be4-932d-877149d74143	952dcee0-bdc5-4be4-932d-877149d74143	\N	1798614178993	\N
b23b027c-4222-4b02-90b1-9d608b779f33	4d87a859-9f68-4dac-944e-02dfd0b7696c	groupNews	\N	There is a new announcement in “Climbers”.	/groups/952dcee0-bdc5-4be4-932d-877149d74143	952dcee0-bdc5-4be4-932d-877149d74143	\N	1798614178993	\N
172d33f2-49b0-4e72-a791-f36fd477cbb2	f7cf8b15-885d-4d42-b1ea-4e63c4189e2b	report	\N	Someone has sent a report.	/operator/reports		\N	1798614179162	\N
dcf73e9b-847d-4de8-9c89-2419b1b389ac	c6b9cd12-388f-43cb-8465-367ff8f2ede9	report	\N	Someone has sent a report in “Climbers”.	/groups/952dcee0-bdc5-4be4-932d-877149d74143/reports	952dcee0-bdc5-4be4-932d-877149d74143	\N	1798614179162	\N
06d86622-096c-40c5-add1-894b2f49c7f4	4d87a859-9f68-4dac-944e-02dfd0b7696c	eventInvitation	\N	“Climbers” has a new event: “Bouldering”.	/events/89d4f1bf-fe1c-43f3-a9e8-8d057906416b	0ce52cbc-412d-474d-bfd1-fd8386234058	\N	1798614179238	\N
0744d0de-68e5-46a5-a786-ed5bc490797e	29543a9b-b5e7-45f8-8948-74653b1bc0bb	classWork	904bf2d7-8d7e-44cc-a2d4-5de5dfc05ca0	joined “Year 5 Saturday”.	/classes/181276ae-0f51-4d5e-8680-d73a342e9039/pupils	181276ae-0f51-4d5e-8680-d73a342e9039	\N	1798614179950	\N
b1400846-1aa9-48b2-839d-df616fa63f0a	904bf2d7-8d7e-44cc-a2d4-5de5dfc05ca0	classWork	29543a9b-b5e7-45f8-8948-74653b1bc0bb	set you “Mock”.	/class-work/033fdeaf-8ac2-4526-b412-9241989948aa	033fdeaf-8ac2-4526-b412-9241989948aa	\N	1798614180287	\N
c359b416-cb62-4210-9ea6-f5a29a8b916e	aab641cf-57db-4fe1-a6ec-a8f1a0c754e3	classWork	29543a9b-b5e7-45f8-8948-74653b1bc0bb	set you “Mock”.	/class-work/033fdeaf-8ac2-4526-b412-9241989948aa	033fdeaf-8ac2-4526-b412-9241989948aa	\N	1798614180287	\N
9786fbc0-9665-4214-a6c2-d565772c2e69	904bf2d7-8d7e-44cc-a2d4-5de5dfc05ca0	classWork	29543a9b-b5e7-45f8-8948-74653b1bc0bb	set you “Held”.	/class-work/2191f529-bb6c-4268-b9b3-96c6f66a4156	2191f529-bb6c-4268-b9b3-96c6f66a4156	\N	1798614180347	\N
8daec571-648f-4550-88eb-e88f76d1ff5a	aab641cf-57db-4fe1-a6ec-a8f1a0c754e3	classWork	29543a9b-b5e7-45f8-8948-74653b1bc0bb	set you “Held”.	/class-work/2191f529-bb6c-4268-b9b3-96c6f66a4156	2191f529-bb6c-4268-b9b3-96c6f66a4156	\N	1798614180347	\N
3b24ca9c-b640-413b-b19d-bd211f3726cc	904bf2d7-8d7e-44cc-a2d4-5de5dfc05ca0	family	c6b9cd12-388f-43cb-8465-367ff8f2ede9	can now see how your studying is going.	/family		\N	1798614180507	\N
\.


--
-- Data for Name: passes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.passes (account_id, course_id, lesson_id, passed_at) FROM stdin;
\.


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pictures (account_id, bytes) FROM stdin;
c6b9cd12-388f-43cb-8465-367ff8f2ede9	\\xffd8ffe000104a46494600010101006000600000fffe003b43524541544f523a2067642d6a7065672076312e3020287573696e6720494a47204a50454720763632292c207175616c697479203d2038350affdb0043000503040404030504040405050506070c08070707070f0b0b090c110f1212110f111113161c1713141a1511111821181a1d1d1f1f1f13172224221e241c1e1f1effdb0043010505050706070e08080e1e1411141e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1effc00011080100010003012200021101031101ffc4001f0000010501010101010100000000000000000102030405060708090a0bffc400b5100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9faffc4001f0100030101010101010101010000000000000102030405060708090a0bffc400b51100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00c4a28a2bf503f010a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a28035a8a28af8a3ee028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a00d7a28a2be28fb90a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a2800a28a28035a8a28af8b3ee028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a0028a28a00fffd9
\.


--
-- Data for Name: profiles; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.profiles (account_id, city, is_public, is_in_feed, picture, judged_week, weeks_won) FROM stdin;
c6b9cd12-388f-43cb-8465-367ff8f2ede9	Leeds	1	1	d0bcbefb467c	2973	0
3d9ba4da-8694-4460-9ed2-4412e58c5b8e		\N	1	\N	2973	0
\.


--
-- Data for Name: provider_visits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.provider_visits (secret_hash, issuer, account_id, stay, subject, email, expires_at) FROM stdin;
\.


--
-- Data for Name: push_subscriptions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_subscriptions (token_hash, endpoint, point, secret) FROM stdin;
\.


--
-- Data for Name: question_pictures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.question_pictures (id, account_id, hash, type, size, kept, added_at, bytes) FROM stdin;
789f8a0f-c2a8-42f8-8e78-efae09d85b31	29543a9b-b5e7-45f8-8948-74653b1bc0bb	0ad7d93d88424e377ec1949804e03423b5f10cd46af2e81cc5c813304ff1a485	image/jpeg	929	0	1798614180481	\\xffd8ffe000104a46494600010100000100010000ffe100c04578696600004d4d002a000000080003010f00020000000a0000003201120003000000010006000088250004000000010000003c000000007a71656c6d726f616400000500010002000000024e00000000020005000000030000007e000300020000000257000000000400050000000300000096001b000700000009000000ae000000000000003500000001000000300000000100000003000000010000000100000001000000200000000100000039000000017a71656c6d726f616400ffe1003f687474703a2f2f6e732e61646f62652e636f6d2f7861702f312e302f003c783a786d706d6574613e7a71656c6d726f61643c2f783a786d706d6574613efffe000b7a71656c6d726f6164ffdb004300080606070605080707070909080a0c140d0c0b0b0c1912130f141d1a1f1e1d1a1c1c20242e2720222c231c1c2837292c30313434341f27393d38323c2e333432ffdb0043010909090c0b0c180d0d1832211c213232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232ffc00011080020003003012200021101031101ffc4001f0000010501010101010100000000000000000102030405060708090a0bffc400b5100002010303020403050504040000017d01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282090a161718191a25262728292a3435363738393a434445464748494a535455565758595a636465666768696a737475767778797a838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae1e2e3e4e5e6e7e8e9eaf1f2f3f4f5f6f7f8f9faffc4001f0100030101010101010101010000000000000102030405060708090a0bffc400b51100020102040403040705040400010277000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f11718191a262728292a35363738393a434445464748494a535455565758595a636465666768696a737475767778797a82838485868788898a92939495969798999aa2a3a4a5a6a7a8a9aab2b3b4b5b6b7b8b9bac2c3c4c5c6c7c8c9cad2d3d4d5d6d7d8d9dae2e3e4e5e6e7e8e9eaf2f3f4f5f6f7f8f9faffda000c03010002110311003f00eb68a28afca0fb43cb28a28afdacfc4828a28a0028a28a0028a28a0028a28a00ffd9
\.


--
-- Data for Name: quiet_hours; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.quiet_hours (account_id, from_minute, until_minute) FROM stdin;
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (account_id, course_id, stars, rated_at) FROM stdin;
\.


--
-- Data for Name: reminders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reminders (account_id, day) FROM stdin;
\.


--
-- Data for Name: reports; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reports (id, account_id, accused_id, group_id, kind, subject, reason, note, excerpt, picture, outcome, leader_outcome, created_at) FROM stdin;
019eea7a-b08b-4b88-a7ed-862607e072e7	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	4d87a859-9f68-4dac-944e-02dfd0b7696c	952dcee0-bdc5-4be4-932d-877149d74143	message	d7a2e483-0975-4daf-8838-459e989b671b	bullying		Unkind	\N	\N	\N	1798614179162
\.


--
-- Data for Name: set_questions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.set_questions (assignment_id, place, identity, body) FROM stdin;
033fdeaf-8ac2-4526-b412-9241989948aa	0	f29d7ec3-f6ec-4311-b96f-c1c2a7ba68a3	{"question":{"prompt":"What is half of 8?","answer":{"format":"single","options":["two","four","six"],"correct":1},"explanation":"Share 8 between 2.","topic":"Fractions","difficulty":"medium"},"topic":["Fractions","4a6b50cd-1861-4a6b-abfe-da4f4f14ec27","Fractions"],"identity":"f29d7ec3-f6ec-4311-b96f-c1c2a7ba68a3"}
033fdeaf-8ac2-4526-b412-9241989948aa	1	8d97a381-3709-43fa-ae68-d8e8656a0cdb	{"question":{"prompt":"What is a third of 9?","answer":{"format":"single","options":["nine","three","one"],"correct":1},"explanation":"Share 9 between 3.","topic":"Fractions","difficulty":"medium"},"topic":["Fractions","4a6b50cd-1861-4a6b-abfe-da4f4f14ec27","Fractions"],"identity":"8d97a381-3709-43fa-ae68-d8e8656a0cdb"}
033fdeaf-8ac2-4526-b412-9241989948aa	2	9d406fc3-d229-41ce-9bbe-2a0fe12d4a66	{"question":{"prompt":"Which is the capital of France?","answer":{"format":"single","options":["=1+1","Rome","Paris"],"correct":2},"explanation":"It is on the Seine.","topic":"Places","difficulty":"medium"},"topic":["Places","4a6b50cd-1861-4a6b-abfe-da4f4f14ec27","Places"],"identity":"9d406fc3-d229-41ce-9bbe-2a0fe12d4a66"}
2191f529-bb6c-4268-b9b3-96c6f66a4156	0	f29d7ec3-f6ec-4311-b96f-c1c2a7ba68a3	{"question":{"prompt":"What is half of 8?","answer":{"format":"single","options":["four","six","two"],"correct":0},"explanation":"Share 8 between 2.","topic":"Fractions","difficulty":"medium"},"topic":["Fractions","4a6b50cd-1861-4a6b-abfe-da4f4f14ec27","Fractions"],"identity":"f29d7ec3-f6ec-4311-b96f-c1c2a7ba68a3"}
2191f529-bb6c-4268-b9b3-96c6f66a4156	1	8d97a381-3709-43fa-ae68-d8e8656a0cdb	{"question":{"prompt":"What is a third of 9?","answer":{"format":"single","options":["three","nine","one"],"correct":0},"explanation":"Share 9 between 3.","topic":"Fractions","difficulty":"medium"},"topic":["Fractions","4a6b50cd-1861-4a6b-abfe-da4f4f14ec27","Fractions"],"identity":"8d97a381-3709-43fa-ae68-d8e8656a0cdb"}
2191f529-bb6c-4268-b9b3-96c6f66a4156	2	9d406fc3-d229-41ce-9bbe-2a0fe12d4a66	{"question":{"prompt":"Which is the capital of France?","answer":{"format":"single","options":["Rome","=1+1","Paris"],"correct":2},"explanation":"It is on the Seine.","topic":"Places","difficulty":"medium"},"topic":["Places","4a6b50cd-1861-4a6b-abfe-da4f4f14ec27","Places"],"identity":"9d406fc3-d229-41ce-9bbe-2a0fe12d4a66"}
\.


--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.settings (name, value) FROM stdin;
epoch	5298abee
last_address	http://127.0.0.1:37815
operator_invitation	2af55f3c0dfebc7130f7f6f33893f2319f5a249a3a49dd6317c3844f5cee4d79
backup_due	2026-12-30T08:02:57.385Z
\.


--
-- Data for Name: shared_media; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shared_media (stack_id, media_id) FROM stdin;
2cb0d269-f179-40c5-80db-3d73e43c4754	06e96e8c-3cc7-46f1-8774-be93d8275e94
\.


--
-- Data for Name: shared_words; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shared_words (word, stack_id, is_in_title) FROM stdin;
\\xe78cab	2cb0d269-f179-40c5-80db-3d73e43c4754	0
\\x63686174	2cb0d269-f179-40c5-80db-3d73e43c4754	0
\\x6672616e63616973	2cb0d269-f179-40c5-80db-3d73e43c4754	1
\\x6c65	2cb0d269-f179-40c5-80db-3d73e43c4754	0
\\x636174	2cb0d269-f179-40c5-80db-3d73e43c4754	0
\\x676f6e65	2cb0d269-f179-40c5-80db-3d73e43c4754	0
\.


--
-- Data for Name: shares; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shares (stack_id, account_id, audience, subject, shared_at, is_withdrawn, cards, edits, seen_edits, state) FROM stdin;
2cb0d269-f179-40c5-80db-3d73e43c4754	c6b9cd12-388f-43cb-8465-367ff8f2ede9	public	other	1798614178729	0	3	2	2	1/3/5/1
\.


--
-- Data for Name: sign_ins; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sign_ins (token_hash, account_id, stays, created_at, expires_at, id, device, shared, used_at) FROM stdin;
965d1455db9e0a0ed6ae1fa5da2c0c09d698799584d473c9bd36ddbfced82ede	c6b9cd12-388f-43cb-8465-367ff8f2ede9	1	1798614177404	1833174177404	81b45116-f509-4e25-a8d4-20dffc9eb3a6	Another program	0	1798614177404
4bcc2f6b746cdcb559da7480eceb52104bcd930d3dccb04546ec09f229dd0201	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	1	1798614177590	1833174177590	b7c2acd4-7e7f-4bd5-ba8a-df5147a8e10a	Another program	0	1798614177590
54bc1e5fe22e822f8ead9062f582e913a3b99d770fbad945a0bc8f81d1616c3a	f7cf8b15-885d-4d42-b1ea-4e63c4189e2b	1	1798614177713	1833174177713	1956ead7-70c8-4ffc-9569-439a148c1692	Another program	0	1798614177713
3acadb8a68f38b370e2e0ae14222c6f98bc3e7d67f4da9bed1f861d0f25eeb12	4d87a859-9f68-4dac-944e-02dfd0b7696c	1	1798614177841	1833174177841	0d6be072-a0cc-4669-99c1-dbb0f01a4182	Another program	0	1798614177841
ba8559eddc12a297b711606e68223d8cf76c0263a4f6c7673fd30b1ce60cb71a	29543a9b-b5e7-45f8-8948-74653b1bc0bb	1	1798614179385	1833174179385	31c8ddde-9491-4d33-a002-aa41ba552276	Another program	0	1798614179385
c0b32c0b01699d2176e47a986b497b79cd40d8e78874f74f890236309cdf1c7d	904bf2d7-8d7e-44cc-a2d4-5de5dfc05ca0	1	1798614179739	1833174179739	7345c034-454a-4ea7-aa35-feb7262b96a1	Another program	0	1798614179739
\.


--
-- Data for Name: sign_up_links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sign_up_links (id, secret_hash, label, places, used, expires_at) FROM stdin;
\.


--
-- Data for Name: stacks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.stacks (id, account_id, seq, added_at, deleted, title, description, tags, front_language, back_language, new_per_day, calendar, starter, plan, best_match, follows) FROM stdin;
2cb0d269-f179-40c5-80db-3d73e43c4754	c6b9cd12-388f-43cb-8465-367ff8f2ede9	1	1798614178618	0	Français		[]			30	\N		{"scheduler":"leitner","retention":90,"learningSteps":[60,600],"relearningSteps":[600],"reviewsPerDay":200}	\N	\N
c4225fdf-cef9-4ec2-b119-1cd48e9bee99	3d9ba4da-8694-4460-9ed2-4412e58c5b8e	1	1798614178773	0	Français		[]			30	\N		{"scheduler":"leitner","retention":90,"learningSteps":[60,600],"relearningSteps":[600],"reviewsPerDay":200}	\N	2cb0d269-f179-40c5-80db-3d73e43c4754
\.


--
-- Data for Name: study_days; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.study_days (account_id, day, points, prizes, cards, questions, papers, lessons, courses, first_at, last_at, utc_offset) FROM stdin;
3d9ba4da-8694-4460-9ed2-4412e58c5b8e	20817	20	20	0	0	0	0	0	\N	\N	\N
c6b9cd12-388f-43cb-8465-367ff8f2ede9	20817	21	20	1	0	0	0	0	1798614178682	1798614178682	0
\.


--
-- Data for Name: surveys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.surveys (account_id, answers, reminder, answered_at) FROM stdin;
\.


--
-- Name: account_links account_links_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.account_links
    ADD CONSTRAINT account_links_pkey PRIMARY KEY (secret_hash);


--
-- Name: accounts accounts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);


--
-- Name: accounts accounts_username_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_username_key_key UNIQUE (username_key);


--
-- Name: announcements announcements_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_pkey PRIMARY KEY (id);


--
-- Name: assignments assignments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_pkey PRIMARY KEY (id);


--
-- Name: badges badges_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.badges
    ADD CONSTRAINT badges_pkey PRIMARY KEY (account_id, badge);


--
-- Name: bank_questions bank_questions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bank_questions
    ADD CONSTRAINT bank_questions_pkey PRIMARY KEY (id);


--
-- Name: banks banks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.banks
    ADD CONSTRAINT banks_pkey PRIMARY KEY (id);


--
-- Name: blocks blocks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (account_id, blocked_id);


--
-- Name: calendar_links calendar_links_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.calendar_links
    ADD CONSTRAINT calendar_links_pkey PRIMARY KEY (account_id);


--
-- Name: calendar_links calendar_links_secret_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.calendar_links
    ADD CONSTRAINT calendar_links_secret_hash_key UNIQUE (secret_hash);


--
-- Name: cards cards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_pkey PRIMARY KEY (id);


--
-- Name: challenges challenges_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (id);


--
-- Name: chat_readers chat_readers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_readers
    ADD CONSTRAINT chat_readers_pkey PRIMARY KEY (chat_id, account_id);


--
-- Name: chats chats_group_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_group_id_key UNIQUE (group_id);


--
-- Name: chats chats_meetup_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_meetup_id_key UNIQUE (meetup_id);


--
-- Name: chats chats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_pkey PRIMARY KEY (id);


--
-- Name: cheers cheers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cheers
    ADD CONSTRAINT cheers_pkey PRIMARY KEY (entry_id, account_id, kind);


--
-- Name: class_cards_passed class_cards_passed_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.class_cards_passed
    ADD CONSTRAINT class_cards_passed_pkey PRIMARY KEY (assignment_id, account_id, card_id);


--
-- Name: class_work class_work_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.class_work
    ADD CONSTRAINT class_work_pkey PRIMARY KEY (assignment_id, account_id);


--
-- Name: classes classes_code_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_code_key UNIQUE (code);


--
-- Name: classes classes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_pkey PRIMARY KEY (id);


--
-- Name: course_media course_media_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.course_media
    ADD CONSTRAINT course_media_pkey PRIMARY KEY (course_id, version, name);


--
-- Name: course_versions course_versions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.course_versions
    ADD CONSTRAINT course_versions_pkey PRIMARY KEY (course_id, version);


--
-- Name: courses courses_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.courses
    ADD CONSTRAINT courses_pkey PRIMARY KEY (id);


--
-- Name: cursors cursors_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cursors
    ADD CONSTRAINT cursors_pkey PRIMARY KEY (account_id);


--
-- Name: deliveries deliveries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);


--
-- Name: events events_id_account_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_id_account_id_key UNIQUE (id, account_id);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (account_id, seq);


--
-- Name: extra_time extra_time_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.extra_time
    ADD CONSTRAINT extra_time_pkey PRIMARY KEY (account_id, class_id);


--
-- Name: families families_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.families
    ADD CONSTRAINT families_pkey PRIMARY KEY (account_id, parent_id);


--
-- Name: family_codes family_codes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.family_codes
    ADD CONSTRAINT family_codes_pkey PRIMARY KEY (account_id);


--
-- Name: family_letters family_letters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.family_letters
    ADD CONSTRAINT family_letters_pkey PRIMARY KEY (account_id);


--
-- Name: family_requests family_requests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.family_requests
    ADD CONSTRAINT family_requests_pkey PRIMARY KEY (account_id, parent_id);


--
-- Name: farewells farewells_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.farewells
    ADD CONSTRAINT farewells_pkey PRIMARY KEY (mark);


--
-- Name: favourites favourites_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.favourites
    ADD CONSTRAINT favourites_pkey PRIMARY KEY (account_id, stack_id);


--
-- Name: feed_entries feed_entries_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed_entries
    ADD CONSTRAINT feed_entries_id_key UNIQUE (id);


--
-- Name: feed_entries feed_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed_entries
    ADD CONSTRAINT feed_entries_pkey PRIMARY KEY (account_id, created_at, id);


--
-- Name: flags flags_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.flags
    ADD CONSTRAINT flags_pkey PRIMARY KEY (id);


--
-- Name: flags flags_type_seed_difficulty_reason_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.flags
    ADD CONSTRAINT flags_type_seed_difficulty_reason_key UNIQUE (type, seed, difficulty, reason);


--
-- Name: follows follows_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.follows
    ADD CONSTRAINT follows_pkey PRIMARY KEY (stack_id);


--
-- Name: friend_approvals friend_approvals_account_id_friend_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friend_approvals
    ADD CONSTRAINT friend_approvals_account_id_friend_id_key UNIQUE (account_id, friend_id);


--
-- Name: friend_approvals friend_approvals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friend_approvals
    ADD CONSTRAINT friend_approvals_pkey PRIMARY KEY (id);


--
-- Name: friend_codes friend_codes_code_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friend_codes
    ADD CONSTRAINT friend_codes_code_hash_key UNIQUE (code_hash);


--
-- Name: friend_codes friend_codes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friend_codes
    ADD CONSTRAINT friend_codes_pkey PRIMARY KEY (account_id);


--
-- Name: friend_requests friend_requests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friend_requests
    ADD CONSTRAINT friend_requests_pkey PRIMARY KEY (account_id, to_id);


--
-- Name: friends_made friends_made_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friends_made
    ADD CONSTRAINT friends_made_pkey PRIMARY KEY (account_id, friend_id);


--
-- Name: friendships friendships_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friendships
    ADD CONSTRAINT friendships_pkey PRIMARY KEY (account_id, friend_id);


--
-- Name: group_members group_members_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_members
    ADD CONSTRAINT group_members_pkey PRIMARY KEY (group_id, account_id);


--
-- Name: group_outsiders group_outsiders_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_outsiders
    ADD CONSTRAINT group_outsiders_pkey PRIMARY KEY (group_id, account_id);


--
-- Name: group_pictures group_pictures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_pictures
    ADD CONSTRAINT group_pictures_pkey PRIMARY KEY (group_id);


--
-- Name: group_stacks group_stacks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_stacks
    ADD CONSTRAINT group_stacks_pkey PRIMARY KEY (group_id, stack_id);


--
-- Name: groups groups_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.groups
    ADD CONSTRAINT groups_pkey PRIMARY KEY (id);


--
-- Name: identities identities_account_id_issuer_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_account_id_issuer_key UNIQUE (account_id, issuer);


--
-- Name: identities identities_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (issuer, subject);


--
-- Name: import_media import_media_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.import_media
    ADD CONSTRAINT import_media_pkey PRIMARY KEY (import_id, media_id);


--
-- Name: import_parts import_parts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.import_parts
    ADD CONSTRAINT import_parts_pkey PRIMARY KEY (import_id, number);


--
-- Name: imports imports_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (id);


--
-- Name: interests interests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.interests
    ADD CONSTRAINT interests_pkey PRIMARY KEY (account_id, "position");


--
-- Name: ledger ledger_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (account_id, reason, key);


--
-- Name: made_accounts made_accounts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.made_accounts
    ADD CONSTRAINT made_accounts_pkey PRIMARY KEY (account_id);


--
-- Name: media_files media_files_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.media_files
    ADD CONSTRAINT media_files_pkey PRIMARY KEY (hash);


--
-- Name: media media_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.media
    ADD CONSTRAINT media_pkey PRIMARY KEY (account_id, id);


--
-- Name: meetup_guests meetup_guests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_guests
    ADD CONSTRAINT meetup_guests_pkey PRIMARY KEY (meetup_id, account_id);


--
-- Name: meetup_invitations meetup_invitations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_invitations
    ADD CONSTRAINT meetup_invitations_pkey PRIMARY KEY (series_id, account_id);


--
-- Name: meetup_listings meetup_listings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_listings
    ADD CONSTRAINT meetup_listings_pkey PRIMARY KEY (starts_at, meetup_id);


--
-- Name: meetup_listings meetup_listings_series_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_listings
    ADD CONSTRAINT meetup_listings_series_id_key UNIQUE (series_id);


--
-- Name: meetup_pictures meetup_pictures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_pictures
    ADD CONSTRAINT meetup_pictures_pkey PRIMARY KEY (series_id);


--
-- Name: meetup_series meetup_series_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_series
    ADD CONSTRAINT meetup_series_pkey PRIMARY KEY (id);


--
-- Name: meetup_terms meetup_terms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_terms
    ADD CONSTRAINT meetup_terms_pkey PRIMARY KEY (term, starts_at, meetup_id);


--
-- Name: meetups meetups_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetups
    ADD CONSTRAINT meetups_pkey PRIMARY KEY (id);


--
-- Name: message_pictures message_pictures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.message_pictures
    ADD CONSTRAINT message_pictures_pkey PRIMARY KEY (message_id);


--
-- Name: messages messages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);


--
-- Name: notice_choices notice_choices_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notice_choices
    ADD CONSTRAINT notice_choices_pkey PRIMARY KEY (account_id, kind);


--
-- Name: notices notices_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);


--
-- Name: passes passes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (account_id, course_id, lesson_id);


--
-- Name: pictures pictures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pictures_pkey PRIMARY KEY (account_id);


--
-- Name: profiles profiles_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (account_id);


--
-- Name: provider_visits provider_visits_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.provider_visits
    ADD CONSTRAINT provider_visits_pkey PRIMARY KEY (secret_hash);


--
-- Name: push_subscriptions push_subscriptions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_pkey PRIMARY KEY (token_hash);


--
-- Name: question_pictures question_pictures_account_id_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.question_pictures
    ADD CONSTRAINT question_pictures_account_id_hash_key UNIQUE (account_id, hash);


--
-- Name: question_pictures question_pictures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.question_pictures
    ADD CONSTRAINT question_pictures_pkey PRIMARY KEY (id);


--
-- Name: quiet_hours quiet_hours_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.quiet_hours
    ADD CONSTRAINT quiet_hours_pkey PRIMARY KEY (account_id);


--
-- Name: ratings ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (course_id, account_id);


--
-- Name: reminders reminders_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_pkey PRIMARY KEY (account_id);


--
-- Name: reports reports_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);


--
-- Name: set_questions set_questions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.set_questions
    ADD CONSTRAINT set_questions_pkey PRIMARY KEY (assignment_id, place);


--
-- Name: settings settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);


--
-- Name: shared_media shared_media_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shared_media
    ADD CONSTRAINT shared_media_pkey PRIMARY KEY (stack_id, media_id);


--
-- Name: shared_words shared_words_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shared_words
    ADD CONSTRAINT shared_words_pkey PRIMARY KEY (word, stack_id);


--
-- Name: shares shares_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_pkey PRIMARY KEY (stack_id);


--
-- Name: sign_ins sign_ins_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (token_hash);


--
-- Name: sign_up_links sign_up_links_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sign_up_links
    ADD CONSTRAINT sign_up_links_pkey PRIMARY KEY (id);


--
-- Name: sign_up_links sign_up_links_secret_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sign_up_links
    ADD CONSTRAINT sign_up_links_secret_hash_key UNIQUE (secret_hash);


--
-- Name: stacks stacks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stacks
    ADD CONSTRAINT stacks_pkey PRIMARY KEY (id);


--
-- Name: study_days study_days_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.study_days
    ADD CONSTRAINT study_days_pkey PRIMARY KEY (account_id, day);


--
-- Name: surveys surveys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.surveys
    ADD CONSTRAINT surveys_pkey PRIMARY KEY (account_id);


--
-- Name: account_links_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX account_links_by_account ON public.account_links USING btree (account_id);


--
-- Name: accounts_by_email; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX accounts_by_email ON public.accounts USING btree (email);


--
-- Name: accounts_by_words; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX accounts_by_words ON public.accounts USING btree (words, id);


--
-- Name: announcements_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX announcements_by_account ON public.announcements USING btree (account_id);


--
-- Name: announcements_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX announcements_in_order ON public.announcements USING btree (group_id, created_at, id);


--
-- Name: assignments_by_class; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX assignments_by_class ON public.assignments USING btree (class_id, set_at, id);


--
-- Name: assignments_by_tutor; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX assignments_by_tutor ON public.assignments USING btree (tutor_id);


--
-- Name: bank_questions_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bank_questions_by_account ON public.bank_questions USING btree (account_id);


--
-- Name: bank_questions_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bank_questions_in_order ON public.bank_questions USING btree (bank_id, "position", topic);


--
-- Name: banks_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX banks_by_account ON public.banks USING btree (account_id);


--
-- Name: blocks_by_blocked; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX blocks_by_blocked ON public.blocks USING btree (blocked_id);


--
-- Name: cards_by_seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX cards_by_seq ON public.cards USING btree (account_id, seq);


--
-- Name: cards_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX cards_in_order ON public.cards USING btree (stack_id, "position", id);


--
-- Name: challenges_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenges_by_account ON public.challenges USING btree (account_id, finished_at);


--
-- Name: challenges_by_partner; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenges_by_partner ON public.challenges USING btree (partner_id, finished_at);


--
-- Name: chat_readers_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chat_readers_by_account ON public.chat_readers USING btree (account_id);


--
-- Name: chats_by_pair; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX chats_by_pair ON public.chats USING btree (first_id, second_id) WHERE (first_id IS NOT NULL);


--
-- Name: chats_by_second; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chats_by_second ON public.chats USING btree (second_id) WHERE (second_id IS NOT NULL);


--
-- Name: chats_untold; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chats_untold ON public.chats USING btree (untold_at) WHERE (untold_at IS NOT NULL);


--
-- Name: cheers_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX cheers_by_account ON public.cheers USING btree (account_id);


--
-- Name: class_cards_passed_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX class_cards_passed_by_account ON public.class_cards_passed USING btree (account_id);


--
-- Name: class_work_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX class_work_by_account ON public.class_work USING btree (account_id, finished_at);


--
-- Name: class_work_timed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX class_work_timed ON public.class_work USING btree (closes_at) WHERE (closes_at IS NOT NULL);


--
-- Name: class_work_unreleased; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX class_work_unreleased ON public.class_work USING btree (assignment_id) WHERE (awaits_release = 1);


--
-- Name: class_work_watched; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX class_work_watched ON public.class_work USING btree (account_id) WHERE (seen_seq IS NOT NULL);


--
-- Name: classes_by_tutor; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX classes_by_tutor ON public.classes USING btree (tutor_id);


--
-- Name: deliveries_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_by_account ON public.deliveries USING btree (account_id);


--
-- Name: deliveries_by_notice; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_by_notice ON public.deliveries USING btree (notice_id);


--
-- Name: deliveries_by_subscription; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_by_subscription ON public.deliveries USING btree (token_hash);


--
-- Name: deliveries_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_in_order ON public.deliveries USING btree (due_at);


--
-- Name: extra_time_by_class; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX extra_time_by_class ON public.extra_time USING btree (class_id);


--
-- Name: families_by_parent; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX families_by_parent ON public.families USING btree (parent_id);


--
-- Name: family_codes_by_hash; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX family_codes_by_hash ON public.family_codes USING btree (code_hash);


--
-- Name: family_requests_by_parent; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX family_requests_by_parent ON public.family_requests USING btree (parent_id);


--
-- Name: favourites_by_stack; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX favourites_by_stack ON public.favourites USING btree (stack_id);


--
-- Name: follows_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX follows_by_account ON public.follows USING btree (account_id, source_id);


--
-- Name: follows_by_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX follows_by_source ON public.follows USING btree (source_id);


--
-- Name: friend_approvals_by_friend; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX friend_approvals_by_friend ON public.friend_approvals USING btree (friend_id);


--
-- Name: friend_requests_by_recipient; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX friend_requests_by_recipient ON public.friend_requests USING btree (to_id);


--
-- Name: friends_made_by_friend; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX friends_made_by_friend ON public.friends_made USING btree (friend_id);


--
-- Name: friendships_by_friend; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX friendships_by_friend ON public.friendships USING btree (friend_id);


--
-- Name: group_leaders; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX group_leaders ON public.group_members USING btree (group_id) WHERE (role = 'leader'::text);


--
-- Name: group_members_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX group_members_by_account ON public.group_members USING btree (account_id);


--
-- Name: group_members_in_turn; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX group_members_in_turn ON public.group_members USING btree (group_id, turn, account_id);


--
-- Name: group_outsiders_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX group_outsiders_by_account ON public.group_outsiders USING btree (account_id);


--
-- Name: group_outsiders_by_inviter; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX group_outsiders_by_inviter ON public.group_outsiders USING btree (inviter_id);


--
-- Name: group_stacks_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX group_stacks_by_account ON public.group_stacks USING btree (account_id);


--
-- Name: group_stacks_by_stack; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX group_stacks_by_stack ON public.group_stacks USING btree (stack_id);


--
-- Name: groups_by_city; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX groups_by_city ON public.groups USING btree (city_key, size, id);


--
-- Name: groups_by_size; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX groups_by_size ON public.groups USING btree (size, id, words);


--
-- Name: imports_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX imports_by_account ON public.imports USING btree (account_id);


--
-- Name: interests_by_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX interests_by_key ON public.interests USING btree (key, account_id);


--
-- Name: live_quizzes; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX live_quizzes ON public.assignments USING btree (set_at) WHERE ((kind = 'live'::text) AND (answers_shown = 'tutor'::text));


--
-- Name: made_accounts_by_tutor; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX made_accounts_by_tutor ON public.made_accounts USING btree (tutor_id);


--
-- Name: media_by_check; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX media_by_check ON public.media USING btree (checked_at);


--
-- Name: media_by_file; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX media_by_file ON public.media USING btree (file);


--
-- Name: meetup_guests_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX meetup_guests_by_account ON public.meetup_guests USING btree (account_id);


--
-- Name: meetup_guests_in_turn; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX meetup_guests_in_turn ON public.meetup_guests USING btree (meetup_id, answer, turn);


--
-- Name: meetup_invitations_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX meetup_invitations_by_account ON public.meetup_invitations USING btree (account_id);


--
-- Name: meetup_invitations_by_group; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX meetup_invitations_by_group ON public.meetup_invitations USING btree (group_id);


--
-- Name: meetup_series_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX meetup_series_by_account ON public.meetup_series USING btree (account_id);


--
-- Name: meetup_series_by_group; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX meetup_series_by_group ON public.meetup_series USING btree (group_id);


--
-- Name: meetup_terms_by_listing; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX meetup_terms_by_listing ON public.meetup_terms USING btree (starts_at, meetup_id);


--
-- Name: meetups_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX meetups_by_account ON public.meetups USING btree (account_id, ends_at);


--
-- Name: meetups_by_series; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX meetups_by_series ON public.meetups USING btree (series_id, starts_at);


--
-- Name: meetups_to_remind; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX meetups_to_remind ON public.meetups USING btree (remind_at) WHERE (remind_at IS NOT NULL);


--
-- Name: message_pictures_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX message_pictures_by_account ON public.message_pictures USING btree (account_id);


--
-- Name: messages_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_account ON public.messages USING btree (account_id);


--
-- Name: messages_by_change; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_change ON public.messages USING btree (chat_id, changed);


--
-- Name: messages_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_in_order ON public.messages USING btree (chat_id, number);


--
-- Name: notices_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX notices_by_account ON public.notices USING btree (account_id, created_at, id);


--
-- Name: notices_by_sender; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX notices_by_sender ON public.notices USING btree (from_id);


--
-- Name: notices_by_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX notices_by_subject ON public.notices USING btree (subject, account_id);


--
-- Name: provider_visits_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX provider_visits_by_account ON public.provider_visits USING btree (account_id);


--
-- Name: push_subscriptions_by_endpoint; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX push_subscriptions_by_endpoint ON public.push_subscriptions USING btree (endpoint);


--
-- Name: reports_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_account ON public.reports USING btree (account_id);


--
-- Name: reports_by_accused; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_accused ON public.reports USING btree (accused_id);


--
-- Name: reports_by_group; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_group ON public.reports USING btree (group_id);


--
-- Name: reports_by_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_subject ON public.reports USING btree (subject);


--
-- Name: reports_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_open ON public.reports USING btree (created_at, id) WHERE (outcome IS NULL);


--
-- Name: shared_words_by_stack; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shared_words_by_stack ON public.shared_words USING btree (stack_id);


--
-- Name: shares_behind; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shares_behind ON public.shares USING btree (stack_id) WHERE (edits > seen_edits);


--
-- Name: shares_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shares_by_account ON public.shares USING btree (account_id);


--
-- Name: shares_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shares_by_time ON public.shares USING btree (shared_at, stack_id);


--
-- Name: sign_ins_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sign_ins_by_account ON public.sign_ins USING btree (account_id);


--
-- Name: stacks_by_seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX stacks_by_seq ON public.stacks USING btree (account_id, seq);


--
-- Name: account_links account_links_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.account_links
    ADD CONSTRAINT account_links_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: announcements announcements_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: announcements announcements_group_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;


--
-- Name: assignments assignments_class_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.classes(id) ON DELETE CASCADE;


--
-- Name: assignments assignments_tutor_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_tutor_id_fkey FOREIGN KEY (tutor_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: badges badges_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.badges
    ADD CONSTRAINT badges_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: bank_questions bank_questions_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bank_questions
    ADD CONSTRAINT bank_questions_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: bank_questions bank_questions_bank_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bank_questions
    ADD CONSTRAINT bank_questions_bank_id_fkey FOREIGN KEY (bank_id) REFERENCES public.banks(id) ON DELETE CASCADE;


--
-- Name: banks banks_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.banks
    ADD CONSTRAINT banks_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: blocks blocks_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: blocks blocks_blocked_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: calendar_links calendar_links_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.calendar_links
    ADD CONSTRAINT calendar_links_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: cards cards_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: cards cards_stack_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_stack_id_fkey FOREIGN KEY (stack_id) REFERENCES public.stacks(id) ON DELETE CASCADE;


--
-- Name: challenges challenges_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: challenges challenges_partner_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: chat_readers chat_readers_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_readers
    ADD CONSTRAINT chat_readers_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: chat_readers chat_readers_chat_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_readers
    ADD CONSTRAINT chat_readers_chat_id_fkey FOREIGN KEY (chat_id) REFERENCES public.chats(id) ON DELETE CASCADE;


--
-- Name: chats chats_first_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_first_id_fkey FOREIGN KEY (first_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: chats chats_group_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;


--
-- Name: chats chats_meetup_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_meetup_id_fkey FOREIGN KEY (meetup_id) REFERENCES public.meetups(id) ON DELETE CASCADE;


--
-- Name: chats chats_second_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_second_id_fkey FOREIGN KEY (second_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: cheers cheers_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cheers
    ADD CONSTRAINT cheers_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: cheers cheers_entry_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cheers
    ADD CONSTRAINT cheers_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES public.feed_entries(id) ON DELETE CASCADE;


--
-- Name: class_cards_passed class_cards_passed_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.class_cards_passed
    ADD CONSTRAINT class_cards_passed_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: class_cards_passed class_cards_passed_assignment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.class_cards_passed
    ADD CONSTRAINT class_cards_passed_assignment_id_fkey FOREIGN KEY (assignment_id) REFERENCES public.assignments(id) ON DELETE CASCADE;


--
-- Name: class_work class_work_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.class_work
    ADD CONSTRAINT class_work_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: class_work class_work_assignment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.class_work
    ADD CONSTRAINT class_work_assignment_id_fkey FOREIGN KEY (assignment_id) REFERENCES public.assignments(id) ON DELETE CASCADE;


--
-- Name: classes classes_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_id_fkey FOREIGN KEY (id) REFERENCES public.groups(id) ON DELETE CASCADE;


--
-- Name: classes classes_tutor_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_tutor_id_fkey FOREIGN KEY (tutor_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: course_media course_media_course_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.course_media
    ADD CONSTRAINT course_media_course_id_fkey FOREIGN KEY (course_id) REFERENCES public.courses(id);


--
-- Name: course_versions course_versions_course_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.course_versions
    ADD CONSTRAINT course_versions_course_id_fkey FOREIGN KEY (course_id) REFERENCES public.courses(id);


--
-- Name: courses courses_author_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.courses
    ADD CONSTRAINT courses_author_id_fkey FOREIGN KEY (author_id) REFERENCES public.accounts(id) ON DELETE SET NULL;


--
-- Name: cursors cursors_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cursors
    ADD CONSTRAINT cursors_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: deliveries deliveries_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: deliveries deliveries_notice_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_notice_id_fkey FOREIGN KEY (notice_id) REFERENCES public.notices(id) ON DELETE CASCADE;


--
-- Name: deliveries deliveries_token_hash_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_token_hash_fkey FOREIGN KEY (token_hash) REFERENCES public.push_subscriptions(token_hash) ON DELETE CASCADE;


--
-- Name: events events_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: extra_time extra_time_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.extra_time
    ADD CONSTRAINT extra_time_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: extra_time extra_time_class_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.extra_time
    ADD CONSTRAINT extra_time_class_id_fkey FOREIGN KEY (class_id) REFERENCES public.classes(id) ON DELETE CASCADE;


--
-- Name: families families_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.families
    ADD CONSTRAINT families_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: families families_parent_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.families
    ADD CONSTRAINT families_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: family_codes family_codes_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.family_codes
    ADD CONSTRAINT family_codes_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: family_letters family_letters_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.family_letters
    ADD CONSTRAINT family_letters_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: family_requests family_requests_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.family_requests
    ADD CONSTRAINT family_requests_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: family_requests family_requests_parent_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.family_requests
    ADD CONSTRAINT family_requests_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: favourites favourites_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.favourites
    ADD CONSTRAINT favourites_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: favourites favourites_stack_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.favourites
    ADD CONSTRAINT favourites_stack_id_fkey FOREIGN KEY (stack_id) REFERENCES public.shares(stack_id) ON DELETE CASCADE;


--
-- Name: feed_entries feed_entries_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed_entries
    ADD CONSTRAINT feed_entries_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: follows follows_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.follows
    ADD CONSTRAINT follows_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: follows follows_source_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.follows
    ADD CONSTRAINT follows_source_id_fkey FOREIGN KEY (source_id) REFERENCES public.shares(stack_id) ON DELETE CASCADE;


--
-- Name: follows follows_stack_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.follows
    ADD CONSTRAINT follows_stack_id_fkey FOREIGN KEY (stack_id) REFERENCES public.stacks(id) ON DELETE CASCADE;


--
-- Name: friend_approvals friend_approvals_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friend_approvals
    ADD CONSTRAINT friend_approvals_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: friend_approvals friend_approvals_friend_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friend_approvals
    ADD CONSTRAINT friend_approvals_friend_id_fkey FOREIGN KEY (friend_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: friend_codes friend_codes_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friend_codes
    ADD CONSTRAINT friend_codes_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: friend_requests friend_requests_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friend_requests
    ADD CONSTRAINT friend_requests_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: friend_requests friend_requests_to_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friend_requests
    ADD CONSTRAINT friend_requests_to_id_fkey FOREIGN KEY (to_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: friends_made friends_made_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friends_made
    ADD CONSTRAINT friends_made_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: friends_made friends_made_friend_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friends_made
    ADD CONSTRAINT friends_made_friend_id_fkey FOREIGN KEY (friend_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: friendships friendships_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friendships
    ADD CONSTRAINT friendships_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: friendships friendships_friend_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friendships
    ADD CONSTRAINT friendships_friend_id_fkey FOREIGN KEY (friend_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: group_members group_members_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_members
    ADD CONSTRAINT group_members_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: group_members group_members_group_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_members
    ADD CONSTRAINT group_members_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;


--
-- Name: group_outsiders group_outsiders_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_outsiders
    ADD CONSTRAINT group_outsiders_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: group_outsiders group_outsiders_group_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_outsiders
    ADD CONSTRAINT group_outsiders_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;


--
-- Name: group_outsiders group_outsiders_inviter_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_outsiders
    ADD CONSTRAINT group_outsiders_inviter_id_fkey FOREIGN KEY (inviter_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: group_pictures group_pictures_group_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_pictures
    ADD CONSTRAINT group_pictures_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;


--
-- Name: group_stacks group_stacks_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_stacks
    ADD CONSTRAINT group_stacks_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: group_stacks group_stacks_group_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_stacks
    ADD CONSTRAINT group_stacks_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;


--
-- Name: group_stacks group_stacks_stack_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.group_stacks
    ADD CONSTRAINT group_stacks_stack_id_fkey FOREIGN KEY (stack_id) REFERENCES public.stacks(id) ON DELETE CASCADE;


--
-- Name: identities identities_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: import_media import_media_import_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.import_media
    ADD CONSTRAINT import_media_import_id_fkey FOREIGN KEY (import_id) REFERENCES public.imports(id) ON DELETE CASCADE;


--
-- Name: import_parts import_parts_import_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.import_parts
    ADD CONSTRAINT import_parts_import_id_fkey FOREIGN KEY (import_id) REFERENCES public.imports(id) ON DELETE CASCADE;


--
-- Name: imports imports_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: interests interests_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.interests
    ADD CONSTRAINT interests_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: ledger ledger_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: made_accounts made_accounts_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.made_accounts
    ADD CONSTRAINT made_accounts_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: made_accounts made_accounts_tutor_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.made_accounts
    ADD CONSTRAINT made_accounts_tutor_id_fkey FOREIGN KEY (tutor_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: media media_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.media
    ADD CONSTRAINT media_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: media media_file_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.media
    ADD CONSTRAINT media_file_fkey FOREIGN KEY (file) REFERENCES public.media_files(hash);


--
-- Name: meetup_guests meetup_guests_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_guests
    ADD CONSTRAINT meetup_guests_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: meetup_guests meetup_guests_meetup_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_guests
    ADD CONSTRAINT meetup_guests_meetup_id_fkey FOREIGN KEY (meetup_id) REFERENCES public.meetups(id) ON DELETE CASCADE;


--
-- Name: meetup_invitations meetup_invitations_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_invitations
    ADD CONSTRAINT meetup_invitations_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: meetup_invitations meetup_invitations_group_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_invitations
    ADD CONSTRAINT meetup_invitations_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;


--
-- Name: meetup_invitations meetup_invitations_series_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_invitations
    ADD CONSTRAINT meetup_invitations_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.meetup_series(id) ON DELETE CASCADE;


--
-- Name: meetup_listings meetup_listings_series_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_listings
    ADD CONSTRAINT meetup_listings_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.meetup_series(id) ON DELETE CASCADE;


--
-- Name: meetup_pictures meetup_pictures_series_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_pictures
    ADD CONSTRAINT meetup_pictures_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.meetup_series(id) ON DELETE CASCADE;


--
-- Name: meetup_series meetup_series_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_series
    ADD CONSTRAINT meetup_series_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: meetup_series meetup_series_group_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_series
    ADD CONSTRAINT meetup_series_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;


--
-- Name: meetup_terms meetup_terms_starts_at_meetup_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetup_terms
    ADD CONSTRAINT meetup_terms_starts_at_meetup_id_fkey FOREIGN KEY (starts_at, meetup_id) REFERENCES public.meetup_listings(starts_at, meetup_id) ON DELETE CASCADE;


--
-- Name: meetups meetups_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetups
    ADD CONSTRAINT meetups_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: meetups meetups_series_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetups
    ADD CONSTRAINT meetups_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.meetup_series(id) ON DELETE CASCADE;


--
-- Name: message_pictures message_pictures_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.message_pictures
    ADD CONSTRAINT message_pictures_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: message_pictures message_pictures_message_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.message_pictures
    ADD CONSTRAINT message_pictures_message_id_fkey FOREIGN KEY (message_id) REFERENCES public.messages(id) ON DELETE CASCADE;


--
-- Name: messages messages_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: messages messages_chat_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_chat_id_fkey FOREIGN KEY (chat_id) REFERENCES public.chats(id) ON DELETE CASCADE;


--
-- Name: notice_choices notice_choices_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notice_choices
    ADD CONSTRAINT notice_choices_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: notices notices_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: notices notices_from_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_from_id_fkey FOREIGN KEY (from_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: passes passes_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: pictures pictures_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pictures_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: profiles profiles_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: provider_visits provider_visits_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.provider_visits
    ADD CONSTRAINT provider_visits_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: push_subscriptions push_subscriptions_token_hash_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_token_hash_fkey FOREIGN KEY (token_hash) REFERENCES public.sign_ins(token_hash) ON DELETE CASCADE;


--
-- Name: question_pictures question_pictures_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.question_pictures
    ADD CONSTRAINT question_pictures_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: quiet_hours quiet_hours_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.quiet_hours
    ADD CONSTRAINT quiet_hours_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: ratings ratings_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: reminders reminders_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: reports reports_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: reports reports_accused_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_accused_id_fkey FOREIGN KEY (accused_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: reports reports_group_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE SET NULL;


--
-- Name: set_questions set_questions_assignment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.set_questions
    ADD CONSTRAINT set_questions_assignment_id_fkey FOREIGN KEY (assignment_id) REFERENCES public.assignments(id) ON DELETE CASCADE;


--
-- Name: shared_media shared_media_stack_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shared_media
    ADD CONSTRAINT shared_media_stack_id_fkey FOREIGN KEY (stack_id) REFERENCES public.shares(stack_id) ON DELETE CASCADE;


--
-- Name: shared_words shared_words_stack_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shared_words
    ADD CONSTRAINT shared_words_stack_id_fkey FOREIGN KEY (stack_id) REFERENCES public.shares(stack_id) ON DELETE CASCADE;


--
-- Name: shares shares_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: shares shares_stack_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_stack_id_fkey FOREIGN KEY (stack_id) REFERENCES public.stacks(id) ON DELETE CASCADE;


--
-- Name: sign_ins sign_ins_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: stacks stacks_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stacks
    ADD CONSTRAINT stacks_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: study_days study_days_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.study_days
    ADD CONSTRAINT study_days_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- Name: surveys surveys_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.surveys
    ADD CONSTRAINT surveys_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


