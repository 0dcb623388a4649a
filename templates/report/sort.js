// Sorts the table by the column whose heading was pressed, and the other way on a second press.

const table = document.getElementById("files");
const { compare } = new Intl.Collator(undefined, { numeric: true });

table.tHead.addEventListener("click", ({ target }) => {
  const heading = target.closest("th");
  const way = heading.ariaSort === "ascending" ? -1 : 1;
  for (const each of heading.parentElement.cells) each.ariaSort = null;
  heading.ariaSort = way > 0 ? "ascending" : "descending";
  const keyed = [...table.tBodies[0].rows].map((row) => [
    row.cells[heading.cellIndex].textContent,
    row,
  ]);
  table.tBodies[0].replaceChildren();
  for (const [, row] of keyed.sort(([a], [b]) => way * compare(a, b))) table.tBodies[0].append(row);
});
