/** Made by browsers/plugin.js. */
declare module "virtual:polyfills";
