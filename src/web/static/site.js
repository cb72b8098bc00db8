// Ties fields to their words on the page, and keys to decisions. Every form also works without it.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const decision = document.querySelector(".decision");
const fields = all("button[data-field]");

function choose(key) {
  for (const field of fields) field.setAttribute("aria-pressed", field.dataset.field === key);
  const marks = all(".mark").filter((mark) => mark.classList.toggle("chosen", mark.dataset.field === key));
  if (decision) decision.elements.field.value = key;
  return marks[0];
}

for (const field of fields) {
  field.addEventListener("click", () => choose(field.dataset.field)?.scrollIntoView({ block: "center" }));
  field.addEventListener("focus", () => choose(field.dataset.field));
}
for (const mark of all(".mark")) mark.addEventListener("click", () => choose(mark.dataset.field));

// The label is guessed as the nearest words to the left. With its box focused, the next click replaces it.
function labelOf(word) {
  const box = word.getBBox();
  const level = (other) => other.y < box.y + box.height && box.y < other.y + other.height && other.x < box.x;
  const before = all(".word", word.parentNode).filter((other) => level(other.getBBox()));
  return before.sort((a, b) => b.getBBox().x - a.getBBox().x)[0]?.dataset.text ?? "";
}

for (const word of decision ? all(".word") : []) {
  word.addEventListener("mousedown", (event) => {
    event.preventDefault();
    const { action, label, page, text, why } = decision.elements;
    action.value = "correct";
    if (document.activeElement === label) {
      label.value = word.dataset.text;
    } else {
      for (const other of all(".word")) other.classList.toggle("chosen", other === word);
      [text.value, label.value, page.value] = [word.dataset.text, labelOf(word), word.closest(".sheet").dataset.page];
    }
    (label.value ? why : label).focus();
  });
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input:not([type=radio]), select")) return;
  const step = { j: 1, k: -1 }[event.key];
  const control = all("[data-key]").find((one) => one.dataset.key === event.key);
  if (!step && !control) return;
  event.preventDefault();
  if (control) {
    control.click();
    if (decision) (decision.querySelector(`[data-for=${control.value}] :is(input, select)`) ?? decision.elements.why).focus();
  } else {
    const next = fields[fields.findIndex((field) => field.ariaPressed === "true") + step];
    next?.click();
    next?.focus();
  }
});
