export const EXAMPLES = {
  "Valid": {
    "Modus tollens": "If the alarm is armed, then the light is red.\nThe light is not red.\nTherefore the alarm is not armed.",
    "A syllogism": "All whales are mammals.\nNo mammals are fish.\nWilly is a whale.\nTherefore Willy is not a fish.",
    "Proof by cases": "Every guest is a poet or a painter.\nAll poets are artists.\nAll painters are artists.\nSo every guest is an artist.",
    "A question": "Every member is a voter.\nNo visitor is a voter.\nTariq is a visitor.\nIs Tariq a member?",
    "Formulas": "P → Q, Q → R, ¬R ∴ ¬P",
    "Quantifiers": "∃y ∀x Trusts(x, y) ∴ ∀x ∃y Trusts(x, y)",
    "Numbers": "total = price + delivery\ntotal >= 50 → discount\nprice = 45.50\ndelivery = 4.99\n∴ discount",
    "Functions": "∀x (age(x) >= 18 → Adult(x))\nmother(ann) = eve\nage(mother(ann)) = 52\n∴ Adult(eve)",
  },
  "Fallacies": {
    "Affirming the consequent": "If the battery is flat, then the car is silent.\nThe car is silent.\nTherefore the battery is flat.",
    "Undistributed middle": "All poets are dreamers.\nSome dreamers are sailors.\nTherefore some poets are sailors.",
    "Existential import": "All dragons are reptiles.\nTherefore some reptiles are dragons.",
    "Just under the threshold": "age >= 18 → adult\nage >= 16\n∴ adult",
  },
  "Declined": {
    "Ambiguous": "All swans are not white.\nTherefore no swans are white.",
    "Not a rule": "Pilots are usually punctual.\nInes is a pilot.\nTherefore Ines is punctual.",
    "One unreadable sentence": "If the oven is hot, the bread rises.\nThe oven is hot.\nHalf of the flour is in one jar or another.\nSo the bread rises.",
    "Contradictory premises": "Every penguin is a bird.\nAll birds can fly.\nPingu is a penguin.\nPingu cannot fly.\nTherefore Pingu is famous.",
  },
};
