// Ties the search and the views to the page. The address holds all state: filters in its query, a form in its hash.
"use strict";

const ROWS_AT_ONCE = 40;

const [filters, list, detail, more] = ["filters", "list", "detail", "more"].map((id) => document.getElementById(id));
const rows = document.querySelector("#matrix tbody");
const query = filters.elements.q;
let found = [];

const chosenName = () => location.hash.slice(1);
const chosenRow = () => [...rows.children].find((row) => row.dataset.form === chosenName());
const visible = (element) => element.offsetParent !== null;

function markChosen() {
  rows.querySelector("[aria-current]")?.removeAttribute("aria-current");
  chosenRow()?.setAttribute("aria-current", "true");
}

// Rows are built as they are scrolled to, so that a search costs the same for any number of results.
function showMore() {
  const shown = rows.children.length;
  rows.append(...found.slice(shown, shown + ROWS_AT_ONCE).map(matrixRow));
  more.hidden = rows.children.length >= found.length;
  markChosen();
}

function showResults() {
  const chosen = Object.fromEntries(new FormData(filters));
  found = search(chosen);
  const count = `${number(found.length)} form${found.length === 1 ? "" : "s"}`;
  document.getElementById("count").textContent = found.length ? count : "No form matches";
  const refusal = document.getElementById("refusal");
  refusal.replaceChildren(...prose(refusalOf(chosen.q)));
  refusal.hidden = !refusal.textContent;
  rows.replaceChildren();
  list.scrollTop = 0;
  showMore();
}

function showDetail() {
  const name = chosenName();
  const form = formsByName.get(name);
  detail.replaceChildren(h("div", {}, form ? formPage(form) : aboutPage(name.startsWith("/") ? "" : name)));
  detail.scrollTop = 0;
  document.body.classList.toggle("open", name !== "");
  document.title = `${form ? `${form.name} · ` : ""}${DATA.library} reference`;
  markChosen();
}

function filtersChanged() {
  const set = new URLSearchParams([...new FormData(filters)].filter(([, value]) => value));
  showResults();
  // Some browsers limit how often a page may rewrite its address, and the search works without.
  try {
    history.replaceState(null, "", `${location.pathname}${set.size ? `?${set}` : ""}${location.hash}`);
  } catch {}
}

function readAddress() {
  const given = new URLSearchParams(location.search);
  let changed = false;
  for (const control of filters.querySelectorAll("[name]")) {
    const before = control.value;
    control.value = given.get(control.name) ?? "";
    if (control.selectedIndex < 0) control.value = "";
    changed ||= control.value !== before;
  }
  return changed;
}

function addressChanged() {
  const from = rows.querySelector("[aria-current] a");
  if (readAddress()) showResults();
  showDetail();
  if (chosenName()) detail.focus();
  else (from?.isConnected ? from : query).focus();
}

function moveFocus(step) {
  const row = document.activeElement.closest("#matrix tbody tr");
  if (step > 0 && row === rows.lastElementChild) showMore();
  const next = row ? rows.children[row.sectionRowIndex + step] : step > 0 && rows.firstElementChild;
  if (next) next.querySelector("a").focus();
  else if (step < 0) query.focus();
}

function focusSearch() {
  if (visible(query)) query.select();
  else location.hash = "";
}

function keyPressed(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select")) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && !detail.contains(event.target) && visible(list)) moveFocus(step);
  else if (event.key === "/" && event.target !== query) focusSearch();
  else if (event.key === "Escape" && chosenName()) location.hash = "";
  else if (event.key === "Enter" && event.target === query) location.hash = found[0]?.name ?? chosenName();
  else return;
  event.preventDefault();
}

function offer(name, options) {
  filters.elements[name].append(...options.map(([value, text]) => new Option(text ?? value, value)));
}

document.getElementById("home").append(DATA.library, h("span", {}, " reference"));
list.style.setProperty("--gpus", DATA.gpus.length);
document.querySelector("#matrix thead").append(matrixHead());
offer("gpu", DATA.gpus.map((gpu) => [gpu.name, gpuTitle(gpu)]));
offer("family", [...new Set(forms.map((form) => form.family))].map((family) => [family]));
offer("effects", Object.keys(DATA.effects).map((effects) => [effects]));
offer("evidence", Object.keys(DATA.evidence).map((level) => [level]));

filters.addEventListener("input", filtersChanged);
filters.addEventListener("reset", () => setTimeout(filtersChanged));
filters.addEventListener("submit", (event) => event.preventDefault());
rows.addEventListener("click", ({ target }) => target.closest("a") || target.closest("tr")?.querySelector("a").click());
more.addEventListener("click", showMore);
list.addEventListener("scroll", () => list.scrollTop + 2 * list.clientHeight > list.scrollHeight && showMore());
addEventListener("hashchange", addressChanged);
addEventListener("keydown", keyPressed);

readAddress();
showResults();
showDetail();
if (chosenName()) detail.focus();
else if (matchMedia("(hover: hover)").matches) query.focus();
