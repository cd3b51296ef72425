export const EXAMPLE_QUERY = `# Can Terrence counter the Holy Father's
# move 31? Run it with Ctrl+Enter.
query Counter(
  $defender: ID!, $attacker: ID
  $move: ID, $fraction: Fraction
) {
  counter(
    defender: $defender, attacker: $attacker
    move: $move, fraction: $fraction
  ) {
    verdict
    reason
    summary
    window { start end }
    checks { code status detail }
  }
}
`;

export const EXAMPLE_VARIABLES = { defender: 'Terrence', attacker: 'Holy Father', move: 31, fraction: 0.2 };
