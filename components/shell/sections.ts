export type Section = { label: string; tabs: [{ path: string; label: string }, ...{ path: string; label: string }[]] };

/** An agent's pages. A section opens on its first tab. */
export const SECTIONS: Section[] = [
  { label: "Mind", tabs: [{ path: "", label: "Mind" }] },
  {
    label: "Results",
    tabs: [
      { path: "/results", label: "Results and cost" },
      { path: "/variety", label: "Variety" },
      { path: "/digest", label: "Digest" },
      { path: "/review", label: "Review" },
    ],
  },
  {
    label: "Sessions",
    tabs: [
      { path: "/sessions", label: "Sessions" },
      { path: "/tagging", label: "Tagging queue" },
      { path: "/attempts", label: "Calls" },
    ],
  },
  {
    label: "Snapshots",
    tabs: [
      { path: "/snapshots", label: "Weeks" },
      { path: "/compare", label: "Compare" },
    ],
  },
  {
    label: "Reflections",
    tabs: [
      { path: "/reflections", label: "Reflections" },
      { path: "/wishes", label: "Wishlist" },
      { path: "/self-image", label: "Clean self-image" },
    ],
  },
  {
    label: "Steering",
    tabs: [
      { path: "/rules", label: "Rules" },
      { path: "/notes", label: "Lessons and notes" },
      { path: "/forest", label: "Forest" },
    ],
  },
  {
    label: "Settings",
    tabs: [
      { path: "/settings", label: "Agent" },
      { path: "/types", label: "Activities" },
      { path: "/names", label: "Names" },
    ],
  },
];
