/**
 * Returns the club to show under a person's name, unless a namesake's name has it already.
 * @param {{ name: string, club: string | null }} person
 */
export function clubUnderName({ name, club }) {
  return name.endsWith(`(${club})`) ? null : club;
}
