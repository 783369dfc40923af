import{r as t,s as o}from"./FLX4BKUQ.js";var c=200,n=[],s=()=>[...new Set([...n,...o("helped")??[]])],p=e=>s().includes(e);function r(e){n.unshift(e),t("helped",s().slice(0,c))}export{p as a,r as b};
