// Filters the findings of a report by level, rule and folder.

/**
 * Shows the findings that match the filter's controls, and says how many there are, repeats included.
 * @param {HTMLFormElement} form
 */
function applyFilter(form) {
  const chosen = new FormData(form);
  const levels = chosen.getAll("level");
  const findings = form.parentElement?.querySelectorAll("article") ?? [];
  /** @type {(control: string, value?: string) => boolean} */
  const allows = (control, value) => chosen.get(control) === "" || chosen.get(control) === value;
  let shown = 0;
  let all = 0;
  for (const finding of findings) {
    const { level = "", rule, folder, count } = finding.dataset;
    finding.hidden = !(levels.includes(level) && allows("rule", rule) && allows("folder", folder));
    shown += finding.hidden ? 0 : Number(count);
    all += Number(count);
  }
  const status = form.querySelector("output");
  if (status) {
    status.value = `Showing ${String(shown)} of ${String(all)}.`;
  }
}

/** The filters are hidden where scripts are off, since they would do nothing. */
export function startFilters() {
  for (const form of document.forms) {
    if (form.classList.contains("filter") && form.hidden) {
      form.hidden = false;
      form.addEventListener("input", () => {
        applyFilter(form);
      });
      applyFilter(form);
    }
  }
}

startFilters();
