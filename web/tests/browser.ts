// What the app's modules expect to find as they load. scripts/test-web puts this before each test.
const page = new EventTarget();
const entries: Record<string, string> = {};

const storage = {
  getItem: (key: string) => entries[key] ?? null,
  setItem: (key: string, text: string) => Object.assign(entries, { [key]: text }),
  removeItem: (key: string) => delete entries[key],
};

const globals = {
  addEventListener: page.addEventListener.bind(page),
  removeEventListener: page.removeEventListener.bind(page),
  dispatchEvent: page.dispatchEvent.bind(page),
  document: new EventTarget(),
  navigator: { languages: ["en-GB"] },
  localStorage: Object.setPrototypeOf(entries, storage),
};

for (const [name, value] of Object.entries(globals)) Object.defineProperty(globalThis, name, { value });
