party:
  # mode is the Arcade mode, and boss the first that the hero can face.
  notInStory: "{hero, capital} is played only in {mode}, never in the story."
  joinsLater: "{hero, capital} can't face {enemy} on this journey: {hero, select, her {she} other {he}} joins later, in time for {boss}."
  alone: "{hero, capital} can't be there: {only} faces {enemy} alone."
  away: "{hero, capital} is away from the party when you meet {enemy}."
  recruited: "{hero, capital} must first be recruited in {addOn}."
