// What the bundler makes of files that are not scripts.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.lzma" {
  const base64: string;
  export default base64;
}
