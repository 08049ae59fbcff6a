// Words for who gets an app's access. The server takes the site from the app's redirect.

import { t } from "../core/language.js";

/** @param {string | null} site */
export function siteName(site) {
  if (!site) return t("apps-site-device");
  if (site.startsWith("https://")) return site.slice("https://".length);
  if (site.startsWith("http://"))
    return t("apps-site-local", { address: site.slice("http://".length) });
  return t("apps-site-installed", { scheme: site.slice(0, -1) });
}
