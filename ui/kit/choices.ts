export const SPEEDS = {
  bullet: "Bullet",
  blitz: "Blitz",
  rapid: "Rapid",
  classical: "Classical",
  daily: "Daily",
};
export const COLOURS = { "": "Both colours", white: "As White", black: "As Black" };
