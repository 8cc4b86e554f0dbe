"""Everything that a browser stores for Swot, read out and put back without the app's help."""

import json

READ = """async () => {
    const done = (request) => new Promise((ok) => { request.onsuccess = () => ok(request.result); });
    const plain = async (value) => value instanceof Blob
        ? { blob: value.type, bytes: btoa(String.fromCharCode(...new Uint8Array(await value.arrayBuffer()))) }
        : value;
    const databases = {};
    for (const { name, version } of await indexedDB.databases()) {
        // Opening one that the app has just deleted would make it again.
        const opening = indexedDB.open(name);
        opening.onupgradeneeded = () => opening.transaction.abort();
        const db = await Promise.race([done(opening), new Promise((ok) => { opening.onerror = () => ok(null); })]);
        if (!db) continue;
        databases[name] = { version, stores: {} };
        for (const table of db.objectStoreNames) {
            const store = db.transaction(table).objectStore(table);
            const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
            const plains = await Promise.all(values.map(plain));
            databases[name].stores[table] = Object.fromEntries(keys.map((key, place) => [key, plains[place]]));
        }
        db.close();
    }
    return { notes: { ...localStorage }, databases };
}"""

WRITE = """async ({ notes, databases }) => {
    for (const [name, text] of Object.entries(notes)) localStorage.setItem(name, text);
    const kept = (value) => value.blob
        ? new Blob([Uint8Array.from(atob(value.bytes), (letter) => letter.charCodeAt(0))], { type: value.blob })
        : value;
    for (const [name, { version, stores }] of Object.entries(databases)) {
        const request = indexedDB.open(name, version);
        request.onupgradeneeded = () => Object.keys(stores).map((table) => request.result.createObjectStore(table));
        await new Promise((ok) => { request.onsuccess = ok; });
        for (const [table, records] of Object.entries(stores)) {
            const change = request.result.transaction(table, "readwrite");
            for (const [key, value] of Object.entries(records)) change.objectStore(table).put(kept(value), key);
            await new Promise((ok) => { change.oncomplete = ok; });
        }
        request.result.close();
    }
}"""


def read(app):
    return app.page.evaluate(READ)


def write(page, storage):
    """Leaves the page at an address of Swot's where the app does not run."""
    page.goto("/api/v1/health")
    page.evaluate(WRITE, storage)


def text(app):
    return json.dumps(read(app), ensure_ascii=False)


def wait_until_gone(app, *words):
    for _ in range(200):
        stored = text(app)
        if not (left := [each for each in words if each in stored]):
            return
        app.page.wait_for_timeout(100)
    raise AssertionError(f"Still stored: {left}")


def wait_until_stored(app, words):
    for _ in range(200):
        if words in text(app):
            return
        app.page.wait_for_timeout(100)
    raise AssertionError(f"Not stored: {words}")
