// The demo's knowledge and the questions put to it. The team, its services and its rules are all invented.

export type DemoNote = [title: string, content: string];
export type DemoBranch = { branch: string; daysAgo: number; notes: DemoNote[] };

export const DEMO_BRANCHES: DemoBranch[] = [
  {
    branch: "Runbooks",
    daysAgo: 58,
    notes: [
      ["Rolling back", "To roll back a bad deploy, promote the previous image and then lock the pipeline."],
      ["Backups", "Database backups run nightly at 02:00 UTC and are kept for 35 days."],
      ["Certificates", "Certificates renew by themselves 30 days before they expire. A failed renewal pages on-call."],
      ["On-call", "The on-call rota changes every Monday at 10:00, with a written handover."],
      ["Status page", "Update the status page within ten minutes of an incident, and every half hour after that."],
    ],
  },
  {
    branch: "House style",
    daysAgo: 44,
    notes: [
      ["Tone", "The tone of a forum reply is plain and warm. Give the answer first and the reason second."],
      ["Release notes", "Release notes go out on Thursdays, and lead with what a user can now do."],
      ["Date format", "The date format in anything public is day, month, year, with the month spelled out."],
    ],
  },
  {
    branch: "Science/Sea",
    daysAgo: 23,
    notes: [
      ["Tides", "Tides are caused by the gravity of the Moon and, less strongly, of the Sun."],
      ["Salinity", "The sea is salty because rivers carry dissolved minerals into it, and evaporation leaves them."],
      ["Octopuses", "An octopus has three hearts: two pump blood through the gills, and one through the body."],
    ],
  },
  {
    branch: "Science/Sky",
    daysAgo: 9,
    notes: [
      ["Blue sky", "The sky is blue because air scatters short wavelengths of sunlight more than long ones."],
      ["Auroras", "Auroras are caused by charged particles from the Sun striking gases high in the atmosphere."],
    ],
  },
];

export const DEMO_PRUNED: DemoNote = ["Old staging host", "Staging runs on the machine under the stairs."];

export const DEMO_QUESTIONS: [question: string, times: number][] = [
  ["When does the on-call rota change?", 4],
  ["What is 15% of 2,480?", 3],
  ["How do I roll back a bad deploy?", 5],
  ["What is the refund policy?", 3],
  ["Summarise yesterday's forum thread", 3],
  ["Who owns the billing service?", 1],
  ["How long are database backups kept?", 1],
  ["When do release notes go out?", 2],
  ["(1840 - 1215) / 25", 2],
  ["Why is the sea salty?", 1],
  ["Translate this reply into German", 1],
  ["What causes tides?", 1],
];
