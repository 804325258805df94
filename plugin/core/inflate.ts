// A module of its own, so that fflate builds its tables only when needed, and the rest of it stays out of the bundle.
export { Unzlib } from "fflate";
