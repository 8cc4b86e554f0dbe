"""The two builds of SwotRules, behind one way of calling them."""

import base64
import json
import subprocess

from e2e.server import ROOT

LOAD = """async ([name, code, tables]) => {
    const { unicode } = await import(`data:text/javascript,${encodeURIComponent(tables)}`);
    let counter = 0n;
    const nothing = () => 0;
    const { instance } = await WebAssembly.instantiate(Uint8Array.from(atob(code), (c) => c.charCodeAt(0)), {
        swot: { ...unicode, randomBits: () => ++counter },
        wasi_snapshot_preview1: { random_get: nothing, fd_write: nothing, fd_seek: nothing, fd_close: nothing },
    });
    const { memory, reserve, call, replyLength } = instance.exports;
    window[name] = (text, attachment) => {
        const request = new TextEncoder().encode(text);
        const start = reserve(request.length + atob(attachment).length);
        new Uint8Array(memory.buffer).set(request, start);
        const bytes = Uint8Array.from(atob(attachment), (c) => c.charCodeAt(0));
        new Uint8Array(memory.buffer).set(bytes, start + request.length);
        const reply = call(request.length);
        return new TextDecoder().decode(new Uint8Array(memory.buffer, reply, replyLength()));
    };
}"""


class BothBuilds:
    """Sends each call to the native build and to WebAssembly in the browser, and insists on the same bytes back."""

    def __init__(self, page, module):
        self.page, self.module, self.now = page, module, 1_772_467_200_000
        code = base64.b64encode((ROOT / f".build/wasm/{module}.wasm").read_bytes()).decode()
        tables = subprocess.run(["esbuild", ROOT / "web/src/rules/unicode.ts"], capture_output=True, check=True).stdout
        page.evaluate(LOAD, [module, code, tables.decode()])
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self.native = subprocess.Popen([ROOT / ".build/debug/rules-pipe", module], **pipes)

    def __call__(self, call, attachment=b"", **arguments):
        request = {"call": call, "now": self.now, "utcOffset": 60, **arguments}
        print(json.dumps({"request": request, "attachment": list(attachment)}), file=self.native.stdin, flush=True)
        native = self.native.stdout.readline().rstrip("\n")
        run = "([name, text, attachment]) => window[name](text, attachment)"
        in_browser = self.page.evaluate(run, [self.module, json.dumps(request), base64.b64encode(attachment).decode()])
        assert in_browser == native, (request, in_browser, native)
        reply = json.loads(native)
        return reply.get("result", reply)

    def natively(self, call, **arguments):
        """For a call that changes nothing, and whose reply is in no fixed order."""
        request = {"call": call, "now": self.now, "utcOffset": 60, **arguments}
        print(json.dumps({"request": request}), file=self.native.stdin, flush=True)
        return json.loads(self.native.stdout.readline())["result"]

    def close(self):
        self.native.communicate()
