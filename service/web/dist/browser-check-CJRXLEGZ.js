// Shows a warning in a browser that is too old for the modules. It is a classic script, which any browser can parse.

if (!(window.Promise && "any" in Promise && window.CSS && CSS.supports("(aspect-ratio: 1) and selector(:is(a))"))) {
  const banner = document.createElement("p");
  banner.className = "banner";
  banner.setAttribute("role", "alert");
  banner.textContent =
    "This browser is too old for this page. Please use Chrome 88, Safari 15, Firefox 89 or newer. " +
    "浏览器版本过旧，请使用 Chrome 88、Safari 15、Firefox 89 或更新的版本。";
  document.body.insertBefore(banner, document.body.firstChild);
}
