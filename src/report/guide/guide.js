// The guide's search and calculator. Every figure is looked up in what the engine embedded.

/**
 * @typedef {object} Cell
 * @property {string} text
 * @property {string} [aside]
 *
 * @typedef {object} Figures
 * @property {string[]} attemptRows The names of the figures of one attempt.
 * @property {(string[] | null)[][]} attempts By weight, and without or with a ticket.
 * @property {(string[] | null)[][]} menus The same as the menu shows it, where that differs.
 * @property {string[]} planRows The names of the figures of a whole upgrade.
 * @property {[number, ...string[]][][][]} plans By start, ticket and levels gained less one.
 *   Each starts with the chance to get there, for the chart.
 * @property {number} heaviestGoal
 * @property {string[]} chartScale The labels for 0, a half and 1.
 */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`The page has no ${id}.`);
  }
  return found;
}

/**
 * One of the texts that an element carries, with its placeholder filled.
 * @param {HTMLElement} holder
 * @param {string} name
 * @param {string | number} value
 */
function phrase(holder, name, value) {
  return (holder.dataset[name] ?? "").replace("{}", () => String(value));
}

/**
 * Text without case and accents, so that "schwert" finds "Schwért".
 * @param {string} text
 */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function startSearch() {
  const input = element("search", HTMLInputElement);
  const status = element("found", HTMLElement);
  const sections = [...document.querySelectorAll("section")];
  const entries = [...document.querySelectorAll("details")]
    .filter((entry) => entry.parentElement?.classList.contains("entries"))
    .map((entry) => {
      const parts = [...entry.querySelectorAll("summary, .tooltip p")];
      return { entry, text: folded(parts.map((part) => part.textContent).join(" ")) };
    });

  function filter() {
    const words = folded(input.value).split(/\s+/).filter(Boolean);
    let matches = 0;
    for (const { entry, text } of entries) {
      entry.hidden = !words.every((word) => text.includes(word));
      matches += entry.hidden ? 0 : 1;
    }
    for (const section of sections) {
      section.hidden = words.length > 0 && !section.querySelector(".entries > :not([hidden])");
    }
    status.textContent = words.length > 0 ? phrase(status, matches > 0 ? "found" : "none", matches) : "";
  }

  /**
   * Opens what a link leads to, even if the search hides it.
   * @param {string} hash
   */
  function reveal(hash) {
    const target = document.getElementById(decodeURIComponent(hash.slice(1)));
    if (target?.closest("[hidden]")) {
      input.value = "";
      filter();
    }
    target?.closest("details")?.setAttribute("open", "");
    target?.scrollIntoView();
  }

  input.hidden = false;
  input.addEventListener("input", () => {
    filter();
    if (status.getBoundingClientRect().top < 0) {
      status.scrollIntoView();
    }
  });
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (link) {
      reveal(link.hash);
    }
  });
  addEventListener("hashchange", () => {
    reveal(location.hash);
  });
  reveal(location.hash);
}

/**
 * Fills the two cells of each named row of a table.
 * @param {HTMLElement} table
 * @param {string[]} rows
 * @param {(row: number, ticket: number) => Cell} cellAt
 */
function fill(table, rows, cellAt) {
  for (const [row, name] of rows.entries()) {
    for (const [ticket, cell] of table.querySelectorAll(`[data-row="${name}"] td`).entries()) {
      const { text, aside } = cellAt(row, ticket);
      cell.textContent = text;
      if (aside) {
        cell.appendChild(document.createElement("small")).textContent = aside;
      }
    }
  }
}

/**
 * Draws the chance of survival from one weight to another, without and with tickets.
 * @param {Figures} figures
 * @param {number} from
 * @param {number} to
 */
function drawChart(figures, from, to) {
  const chart = element("chart", SVGSVGElement);
  const [left, right, top, bottom] = [48, 388, 10, 160];
  /** @type {(weight: number) => number} */
  const x = (weight) => left + ((weight - from) / (to - from)) * (right - left);
  /** @type {(chance: number) => number} */
  const y = (chance) => bottom - chance * (bottom - top);
  /** @type {(name: string, attributes: Record<string, string | number>, text?: string) => void} */
  const add = (name, attributes, text = "") => {
    const shape = document.createElementNS(chart.namespaceURI, name);
    for (const [key, value] of Object.entries(attributes)) {
      shape.setAttribute(key, String(value));
    }
    chart.appendChild(shape).textContent = text;
  };

  chart.replaceChildren();
  for (const [half, label] of figures.chartScale.entries()) {
    add("line", { x1: left, x2: right, y1: y(half / 2), y2: y(half / 2) });
    add("text", { x: left - 6, y: y(half / 2) + 4, "text-anchor": "end" }, label);
  }
  for (let weight = to; weight >= from; weight -= Math.ceil((to - from) / 10)) {
    add("text", { x: x(weight), y: bottom + 18, "text-anchor": "middle" }, String(weight));
  }
  for (const [ticket, name] of ["without", "with"].entries()) {
    const steps = figures.plans[from]?.[ticket]?.slice(0, to - from) ?? [];
    const chances = [1, ...steps.map(([chance]) => chance)];
    const points = chances.map((chance, step) => [x(from + step), y(chance)].join());
    add("polyline", { class: name, points: points.join(" ") });
  }
}

/**
 * The whole number in a field, or NaN.
 * @param {HTMLInputElement} input
 */
function wholeNumber(input) {
  return Number.isInteger(input.valueAsNumber) ? input.valueAsNumber : NaN;
}

/**
 * Lets the player list the item's enchantments, and writes their weight into the field.
 * @param {HTMLInputElement} weight
 * @param {() => void} update
 */
function startPicker(weight, update) {
  const enchantment = element("enchantment", HTMLSelectElement);
  const level = element("level", HTMLInputElement);
  const chips = element("chosen", HTMLElement);
  const problem = element("level-problem", HTMLElement);
  /** @type {Map<string, { chip: HTMLElement, adds: number }>} */
  const chosen = new Map();

  function total() {
    let sum = 0;
    for (const { adds } of chosen.values()) {
      sum += adds;
    }
    weight.valueAsNumber = sum;
    chips.replaceChildren(...[...chosen.values()].map(({ chip }) => chip));
    update();
  }

  element("add", HTMLButtonElement).addEventListener("click", () => {
    const option = enchantment.selectedOptions[0];
    const weights = option?.dataset.weights?.split(",") ?? [];
    const adds = weights[wholeNumber(level) - 1];
    problem.textContent = adds ? "" : phrase(problem, "text", weights.length);
    if (!option || !adds) {
      return;
    }
    const chip = document.createElement("button");
    chip.type = "button";
    chip.textContent = `${option.text} ${level.value}`;
    chip.ariaLabel = phrase(chips, "remove", chip.textContent);
    chip.addEventListener("click", () => {
      chosen.delete(option.value);
      total();
      enchantment.focus();
    });
    chosen.set(option.value, { chip, adds: Number(adds) });
    total();
  });
  // A weight that is typed replaces the list.
  weight.addEventListener("input", () => {
    chosen.clear();
    chips.replaceChildren();
  });
}

/** @param {Figures} figures */
function startCalculator(figures) {
  const weight = element("weight", HTMLInputElement);
  const goal = element("goal", HTMLInputElement);
  const attempt = element("attempt", HTMLElement);
  const plan = element("plan", HTMLElement);
  const weightProblem = element("weight-problem", HTMLElement);
  const goalProblem = element("goal-problem", HTMLElement);

  function update() {
    const [from, to] = [wholeNumber(weight), wholeNumber(goal)];
    const quotes = figures.attempts[from];
    attempt.hidden = !quotes;
    weightProblem.textContent = quotes ? "" : phrase(weightProblem, "text", figures.attempts.length - 1);
    fill(attempt, figures.attemptRows, (row, ticket) => {
      const text = quotes?.[ticket]?.[row] ?? "–";
      const menu = figures.menus[from]?.[ticket]?.[row] ?? text;
      return { text, aside: menu === text ? "" : phrase(attempt, "menu", menu) };
    });

    const plans = figures.plans[from]?.map((steps) => steps[to - from - 1]) ?? [];
    const isInRange = from < to && to <= figures.heaviestGoal;
    plan.hidden = !plans.some(Boolean);
    goalProblem.textContent = plan.hidden
      ? phrase(goalProblem, isInRange ? "impossible" : "text", figures.heaviestGoal)
      : "";
    if (!plan.hidden) {
      fill(plan, figures.planRows, (row, ticket) => ({ text: String(plans[ticket]?.[row + 1] ?? "–") }));
      drawChart(figures, from, to);
    }
  }

  startPicker(weight, update);
  weight.addEventListener("input", update);
  goal.addEventListener("input", update);
  element("interactive", HTMLElement).hidden = false;
  element("by-weight", HTMLDetailsElement).open = false;
  update();
}

const embedded = document.getElementById("figures")?.textContent;
if (embedded) {
  /** @type {unknown} */
  const figures = JSON.parse(embedded);
  startCalculator(/** @type {Figures} */ (figures));
}
startSearch();
