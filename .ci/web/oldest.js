// The oldest browsers that the pages work in, and what MDN's compatibility data says that they lack.
import data from "@mdn/browser-compat-data/forLegacyNode";

// Every dialog needs <dialog>, and the layout needs :has() and dvh. These are the first with all three.
const OLDEST = {
  safari: "15.4",
  safari_ios: "15.4",
  chrome: "108",
  chrome_android: "108",
  firefox: "121",
  firefox_android: "121",
};

/** A browser that lacks one of these ignores it, and the page still works. */
const OPTIONAL = new Set([
  // These only polish what is there.
  ...["text-wrap", "overscroll-behavior", "text-size-adjust", "cursor", "resize"],
  ...["(forced-colors)", "forced-color-adjust", "@page", "break-after: avoid"],
  ...["[autocapitalize]", "[autocorrect]"],
  // The code asks whether these are there, and `container-type` serves only an @supports.
  ...["navigator.share", "navigator.vibrate", "container-type"],
  // The scorepad keeps the screen on only where it can.
  ...["navigator.wakeLock", "release"],
  // A grid has it everywhere. It is in a flex box that Safari lacks it.
  "align-content: start",
  // base.css keeps taps out where a browser does not know it.
  "[inert]",
]);

export const { api, css, html, javascript } = data;

const isAtMost = (version, oldest) =>
  typeof version === "string" &&
  version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/** The oldest browsers that lack a feature. One that needs a prefix has it if `hasPrefixed` says so. */
export function lacking(feature, hasPrefixed = () => false) {
  const support = feature?.__compat?.support ?? {};
  const has = (browser) =>
    [support[browser] ?? []]
      .flat()
      .some(
        (since) =>
          isAtMost(since.version_added, OLDEST[browser]) &&
          !isAtMost(since.version_removed, OLDEST[browser]) &&
          !since.flags &&
          !since.alternative_name &&
          (!since.prefix || hasPrefixed(since.prefix)),
      );
  return Object.keys(OLDEST).filter((browser) => browser in support && !has(browser));
}

/** Gives a rule its check. Where a name may mean several features, one that is old enough will do. */
export const checker = (context) => (node, name, features, hasPrefixed) => {
  if (OPTIONAL.has(name.split(":")[0])) return;
  const known = features.filter((feature) => feature?.__compat);
  const lacks = known.map((feature) => lacking(feature, hasPrefixed));
  if (!lacks.length || lacks.some((browsers) => !browsers.length) || OPTIONAL.has(name)) return;
  const browsers = lacks[0].map((browser) => `${data.browsers[browser].name} ${OLDEST[browser]}`);
  context.report({ loc: node.loc, message: `${name} is too new for ${browsers.join(", ")}.` });
};
