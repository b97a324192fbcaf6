export type Section = { label: string; tabs: [{ path: string; label: string }, ...{ path: string; label: string }[]] };

function alone(path: string, label: string): Section {
  return { label, tabs: [{ path, label }] };
}

/** An agent's pages. A section opens on its first tab. */
export const SECTIONS: Section[] = [
  alone("", "Mind"),
  {
    label: "Sessions",
    tabs: [
      { path: "/sessions", label: "Sessions" },
      { path: "/tagging", label: "Tagging queue" },
      { path: "/attempts", label: "Attempts" },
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
  alone("/forest", "Forest"),
  alone("/rules", "Rules"),
  alone("/notes", "Notes"),
  {
    label: "Settings",
    tabs: [
      { path: "/settings", label: "Agent" },
      { path: "/types", label: "Activity types" },
      { path: "/names", label: "Skills and triggers" },
      { path: "/import", label: "Import" },
    ],
  },
];
