// Installs the npm packages of the checkout, and of each folder named, unless they are up to date.
import { installPackages } from "./steps.js";

for (const folder of [".", ...process.argv.slice(2)]) installPackages(folder);
