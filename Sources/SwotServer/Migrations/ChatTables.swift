import SwotStore

extension Migration {
    private static let aChat: StaticString = "TEXT NOT NULL REFERENCES chats ON DELETE CASCADE"

    static let chatTables: [SQL] = [
        // A group's or a meetup's chat has that one's id. `seq` numbers the chat's changes: a message, or its deletion.
        // `untold_at` is when the first message came that nobody has had a notice of.
        """
        CREATE TABLE chats (
            id TEXT PRIMARY KEY, group_id TEXT UNIQUE REFERENCES groups ON DELETE CASCADE,
            meetup_id TEXT UNIQUE REFERENCES meetups ON DELETE CASCADE,
            first_id TEXT REFERENCES accounts ON DELETE CASCADE, second_id TEXT REFERENCES accounts ON DELETE CASCADE,
            seq BIGINT NOT NULL DEFAULT 0, last_at BIGINT NOT NULL DEFAULT 0, untold_at BIGINT)
        """,
        "CREATE UNIQUE INDEX chats_by_pair ON chats (first_id, second_id) WHERE first_id IS NOT NULL",
        "CREATE INDEX chats_by_second ON chats (second_id) WHERE second_id IS NOT NULL",
        "CREATE INDEX chats_untold ON chats (untold_at) WHERE untold_at IS NOT NULL",
        // `number` is the `seq` at which it was sent, and `changed` its latest. A deleted message keeps its row, with
        // nothing in it, so that sending it again cannot bring it back.
        """
        CREATE TABLE messages (
            id TEXT PRIMARY KEY, chat_id \(fixed: aChat), number BIGINT NOT NULL, changed BIGINT NOT NULL,
            account_id \(fixed: anAccount), text TEXT NOT NULL, link TEXT, link_title TEXT, width BIGINT, height BIGINT,
            is_deleted BIGINT NOT NULL DEFAULT 0, created_at BIGINT NOT NULL)
        """,
        "CREATE INDEX messages_in_order ON messages (chat_id, number)",
        "CREATE INDEX messages_by_change ON messages (chat_id, changed)",
        "CREATE INDEX messages_by_account ON messages (account_id)",
        """
        CREATE TABLE message_pictures (
            message_id TEXT PRIMARY KEY REFERENCES messages ON DELETE CASCADE, account_id \(fixed: anAccount),
            bytes BYTEA NOT NULL)
        """,
        "CREATE INDEX message_pictures_by_account ON message_pictures (account_id)",
        """
        CREATE TABLE chat_readers (
            chat_id \(fixed: aChat), account_id \(fixed: anAccount), read_up_to BIGINT NOT NULL DEFAULT 0,
            is_muted BIGINT NOT NULL DEFAULT 0, is_told BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (chat_id, account_id))
        """,
        "CREATE INDEX chat_readers_by_account ON chat_readers (account_id)",
    ]
}
