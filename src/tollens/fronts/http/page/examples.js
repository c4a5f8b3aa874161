// For each view, groups of examples. An example gives the texts of the view's fields.

const check = {
  "Valid": {
    "Modus tollens": { text: "If the alarm is armed, then the light is red.\nThe light is not red.\nTherefore the alarm is not armed." },
    "A syllogism": { text: "All whales are mammals.\nNo mammals are fish.\nWilly is a whale.\nTherefore Willy is not a fish." },
    "Proof by cases": { text: "Every guest is a poet or a painter.\nAll poets are artists.\nAll painters are artists.\nSo every guest is an artist." },
    "A question": { text: "Every member is a voter.\nNo visitor is a voter.\nTariq is a visitor.\nIs Tariq a member?" },
    "Formulas": { text: "P → Q, Q → R, ¬R ∴ ¬P" },
    "Quantifiers": { text: "∃y ∀x Trusts(x, y) ∴ ∀x ∃y Trusts(x, y)" },
    "Numbers": { text: "total = price + delivery\ntotal >= 50 → discount\nprice = 45.50\ndelivery = 4.99\n∴ discount" },
    "Functions": { text: "∀x (age(x) >= 18 → Adult(x))\nmother(ann) = eve\nage(mother(ann)) = 52\n∴ Adult(eve)" },
  },
  "Fallacies": {
    "Affirming the consequent": { text: "If the battery is flat, then the car is silent.\nThe car is silent.\nTherefore the battery is flat." },
    "Undistributed middle": { text: "All poets are dreamers.\nSome dreamers are sailors.\nTherefore some poets are sailors." },
    "Existential import": { text: "All dragons are reptiles.\nTherefore some reptiles are dragons." },
    "Too light to tell": { text: "Every parcel that weighs more than 5 kg needs a label.\nThe parcel weighs more than 2 kg.\nSo the parcel needs a label." },
    "Just under the threshold": { text: "age >= 18 → adult\nage >= 16\n∴ adult" },
  },
  "Declined": {
    "Ambiguous": { text: "All swans are not white.\nTherefore no swans are white." },
    "A doubt about words": { text: "If the jury is tired, the judge is sad.\nThe jury is tired.\nTherefore the judge is unhappy." },
    "Not a rule": { text: "Pilots are usually punctual.\nInes is a pilot.\nTherefore Ines is punctual." },
    "One unreadable sentence": { text: "If the oven is hot, the bread rises.\nThe oven is hot.\nHalf of the flour is in one jar or another.\nSo the bread rises." },
    "Contradictory premises": { text: "Every penguin is a bird.\nAll birds can fly.\nPingu is a penguin.\nPingu cannot fly.\nTherefore Pingu is famous." },
  },
};

const prove = {
  "An argument": {
    "Anything follows from a contradiction": { text: "P, ¬P ⊢ Q" },
    "Denying the antecedent": { text: "P → Q, ¬P ⊢ ¬Q" },
  },
  "One statement": {
    "Peirce’s law": { text: "((P → Q) → P) → P" },
    "The barber": { text: "∃x ∀y (Shaves(x, y) ↔ ¬Shaves(y, y))" },
    "A conditional": { text: "P → Q" },
  },
  "Two statements": {
    "De Morgan": { text: "¬(P ∧ Q) ⊣⊢ ¬P ∨ ¬Q" },
    "The converse": { text: "P → Q ⊣⊢ Q → P" },
  },
  "Several statements": {
    "Room for all": { text: "All poets are dreamers.\nSome dreamers are not poets." },
    "One too many": { text: "All poets are dreamers.\nNo sailor is a dreamer.\nSome sailor is a poet." },
  },
};

const ALARM = "If the alarm is armed, then the light is red.\nIf the light is red, then the door is locked.";
const reasoning = {
  "Sound": {
    "Step by step": {
      premises: `${ALARM}\nThe door is not locked.`,
      conclusion: "Is the alarm armed?",
      reasoning: "The door is not locked, so the light is not red.\nTherefore the alarm is not armed.\nAnswer: No",
    },
    "By contradiction": {
      premises: `${ALARM}\nThe door is not locked.`,
      reasoning: "Suppose the alarm is armed.\nThen the light is red.\nSo the door is locked.\nThis is a contradiction.\nTherefore the alarm is not armed.",
    },
  },
  "Faulty": {
    "A step backwards": {
      premises: `${ALARM}\nThe light is red.`,
      reasoning: "The light is red.\nSo the door is locked.\nTherefore the alarm is armed.",
    },
    "An invented premise": {
      premises: ALARM,
      reasoning: "Since the alarm is armed, the light is red.",
    },
  },
};

export const EXAMPLES = { check, prove, reasoning };
