export const FEWEST_SEATS = 2;
export const MOST_SEATS = 8;
