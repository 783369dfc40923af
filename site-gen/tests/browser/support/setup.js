import { build, must, SHIPPED } from "./generator.js";

export default function setup() {
  must("cargo", ["build", "--quiet", "--workspace", "--bins", "--examples"]);
  build(SHIPPED, "--base-url", "https://example.org/");
}
