export type TableEdit = "addRow" | "addColumn" | "removeRow" | "removeColumn";

/** The break gives the caret somewhere to stand. */
function emptyCell(tag: string): HTMLElement {
  const cell = document.createElement(tag);
  cell.append(document.createElement("br"));
  return cell;
}

/** Two columns, with headings and one row under them. */
export function newTable(): HTMLTableElement {
  const table = document.createElement("table");
  for (const tag of ["th", "td"]) table.insertRow().append(emptyCell(tag), emptyCell(tag));
  return table;
}

/** Gives the cell that the caret should go to, unless the whole table has gone. */
export function editTable(cell: HTMLTableCellElement, edit: TableEdit): Element | undefined {
  const [row, table, column] = [cell.closest("tr"), cell.closest("table"), cell.cellIndex];
  if (!row || !table) return undefined;
  if (edit === "addRow") {
    const added = document.createElement("tr");
    const width = [...row.cells].reduce((sum, each) => sum + each.colSpan, 0);
    added.append(...Array.from({ length: width }, () => emptyCell("td")));
    row.after(added);
    return added.cells[0];
  }
  if (edit === "addColumn") {
    for (const { cells } of table.rows) {
      const before = cells[Math.min(column, cells.length - 1)];
      before?.after(emptyCell(before.localName));
    }
    return row.cells[column + 1];
  }
  if (edit === "removeRow") row.remove();
  else for (const { cells } of table.rows) cells[column]?.remove();
  const left = table.querySelector("td, th");
  if (!left) table.remove();
  return left ?? undefined;
}
