// Has the browser print another page in place of the studio, however printing is asked for.

/** @type {(html: string) => {ready: Promise<unknown>, end: () => void}} */
export function printInstead(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const styles = [...page.querySelectorAll("style")].map(
    (style) => style.parentNode?.removeChild(style).textContent,
  );
  const own = [...document.head.querySelectorAll("style")];
  const printed = Object.assign(document.createElement("div"), { id: "printed" });
  printed.append(
    Object.assign(document.createElement("style"), {
      media: "print",
      textContent: `#studio { display: none } ${styles.join("")}`,
    }),
    ...page.body.childNodes,
  );
  document.getElementById("printed")?.remove();
  document.body.append(printed);
  for (const style of own) style.media = "screen";
  return {
    ready: Promise.all([...printed.querySelectorAll("img")].map((picture) => picture.decode())),
    end() {
      printed.remove();
      for (const style of own) style.media = "";
    },
  };
}
