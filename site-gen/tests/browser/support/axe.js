// Asks axe about a page's accessibility.

import AxeBuilder from "@axe-core/playwright";

/** One line for each element that breaks a rule. */
export async function violationsOn(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}
