// Fails if the page's styles use what a browser of the `browserslist` in package.json lacks.

import { readdirSync, readFileSync } from "node:fs";

import doiuse from "doiuse";
import postcss from "postcss";

const PAGE = new URL("../../game/phones/page/", import.meta.url);
// What doiuse does not look for: `inset`, `aspect-ratio`, the dynamic viewport units, and a gap outside a grid.
const UNCHECKED = /[{;]\s*(inset|aspect-ratio):|\d[dsl]v[hw]\b|display: flex;[^}]*\bgap:/g;

const faults = [];
const onFeatureUsage = ({ message, featureData }) => featureData.missing && faults.push(message);
for (const name of readdirSync(PAGE).filter((each) => each.endsWith(".css"))) {
  const styles = readFileSync(new URL(name, PAGE), "utf8");
  await postcss(doiuse({ onFeatureUsage })).process(styles, { from: name });
  for (const [found] of styles.matchAll(UNCHECKED)) faults.push(`${name}: ${found}`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
