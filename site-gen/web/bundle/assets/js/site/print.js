document.getElementById("sg-print")?.addEventListener("click",()=>print());
