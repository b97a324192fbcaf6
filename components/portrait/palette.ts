export type Palette = Record<
  "card" | "wash" | "line" | "edge" | "ink" | "muted" | "accent" | "band" | "wish" | "sans" | "serif",
  string
>;

/** On a page, the theme's variables follow the reader's light or dark setting. */
export const PAGE_PALETTE: Palette = {
  card: "var(--color-card)",
  wash: "var(--color-wash)",
  line: "var(--color-line)",
  edge: "var(--color-edge)",
  ink: "var(--color-ink)",
  muted: "var(--color-muted)",
  accent: "var(--color-accent)",
  band: "var(--color-band)",
  wish: "var(--color-wish)",
  sans: "var(--font-sans)",
  serif: "var(--font-serif)",
};

const IMAGE_FONTS = { sans: "Inter, system-ui, Helvetica, Arial, sans-serif", serif: "Newsreader, Georgia, serif" };

/** The same colours as in app/globals.css, for images that stand alone. */
export const IMAGE_PALETTES: Record<"light" | "dark", Palette> = {
  light: {
    ...IMAGE_FONTS,
    card: "#ffffff",
    wash: "#f1f0eb",
    line: "#e3e2dc",
    edge: "#8b8f97",
    ink: "#1a1c20",
    muted: "#5c6370",
    accent: "#0072b2",
    band: "#cce3f0",
    wish: "#9a5a00",
  },
  dark: {
    ...IMAGE_FONTS,
    card: "#17191f",
    wash: "#20232b",
    line: "#2a2d36",
    edge: "#6b717e",
    ink: "#e9eaee",
    muted: "#9ba1ae",
    accent: "#56b4e9",
    band: "#24404f",
    wish: "#e6b450",
  },
};
