import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { importFaults } from "../tools/import-order";

const sound = {
  "main.tsx": 'import "./styles/index.css"; import("./app/today/Day");',
  "styles/index.css": '@import "../areas/cards/round/round.css";',
  "app/today/Day.tsx": 'import { Row } from "../../areas/school/classes/work/Row";',
  "areas/school/classes/work/Row.tsx": 'import { Cover } from "../../../cards/stacks/Cover";',
  "areas/cards/round/Turn.tsx": 'import { Cover } from "../stacks/Cover";',
  "areas/cards/modes/Match.tsx": 'import { Turn } from "../round/Turn";',
  "areas/cards/stacks/Cover.tsx": 'import { useState } from "react"; import { ask } from "../../../device/studyData";',
};

function faultsWith(path: string, text: string): string[] {
  return importFaults(new Map(Object.entries({ ...sound, [path]: text })));
}

test("imports that follow the order pass, and so do words that only look like imports", () => {
  deepEqual(faultsWith("ui/Row.tsx", '// import "../app/App"\nconst words = `from "../app/App"`;'), []);
});

test("an import against the order fails, however it is written", () => {
  const later = "../../school/classes/Board";
  const ways = [
    `import { Board } from "${later}";`,
    `import type { Board } from "${later}";`,
    `import "${later}";`,
    `export * from "${later}";`,
    `const Board = () => <Lazy load={() => import("${later}")} />;`,
    `type Board = typeof import("${later}");`,
  ];
  const fault =
    "areas/cards/stacks/Planted.tsx imports areas/school/classes/Board, but areas/cards lies below areas/school.";
  for (const way of ways) deepEqual(faultsWith("areas/cards/stacks/Planted.tsx", way), [fault]);
});

test("each layer is held below the next", () => {
  const areas = "accounts cards practice courses community school operating".split(" ");
  const folders = ["text", "ui", "rules", "device", ...areas.map((area) => `areas/${area}/one`), "app"];
  for (const [fromPlace, from] of folders.entries()) {
    for (const [toPlace, to] of folders.entries()) {
      const top = from.replace(/\w+/g, "..");
      equal(faultsWith(`${from}/planted.ts`, `import "${top}/${to}/other";`).length, toPlace > fromPlace ? 1 : 0);
    }
  }
});

test("a circle among an area's features fails, and names each of its imports", () => {
  const faults = faultsWith("areas/cards/stacks/Planted.tsx", 'import("../modes/Match");');
  equal(faults.length, 1);
  for (const file of ["Planted", "Match", "Turn"]) ok(faults[0]?.includes(`${file}.tsx imports`));
});

test("a file outside every layer fails", () => {
  for (const path of ["features/chat/Chat.tsx", "areas/games/chess/Board.tsx", "areas/cards/loose.ts"]) {
    equal(faultsWith(path, "").length, 1);
  }
});
