// The poster's button.

document.getElementById("sg-print")?.addEventListener("click", () => print());
