/** The oldest browsers that the site is built for. Newer syntax, of scripts and of styles, is rewritten for them. */
export const BROWSERS = ["chrome112", "edge112", "firefox121", "safari16.4", "ios16.4"];

/** Build options. Lightning CSS, unlike esbuild, can rewrite `light-dark()`. */
export const forBrowsers = { target: BROWSERS, cssMinify: "lightningcss" };
