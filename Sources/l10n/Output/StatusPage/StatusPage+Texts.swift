extension StatusPage {
  /// Shows texts and compares their placeholders. Users' text enters the page only as text nodes.
  static let textScript: String = #"""
    const { labels, project, base, errors, tables, locales } = JSON.parse(document.getElementById("data").textContent);
    const states = { t: "translated", r: "review", m: "missing", c: "copy" };
    const specifier = /%(?:\d+\$)?(?:#@[^@\s]+@|arg|(?:\(\w+\))?[-+#0]*\d*(?:\.\d+)?[hlqztj]*[@diuxXofeEgGcsS])/;
    const placeholder = new RegExp(`(%%|${specifier.source}|\\$?\\{\\{?\\w+\\}\\}?|\\$\\(\\w+\\)|</\\w+>)`);
    const isCount = piece => /^%(arg|.*[diuf])$/.test(piece);
    const number = value => value.toLocaleString(document.documentElement.lang);
    const fullName = table => table.place ? `${table.name} (${table.place})` : table.name;

    function element(tag, properties, ...children) {
      const node = Object.assign(document.createElement(tag), properties);
      node.append(...children.filter(child => child != null));
      return node;
    }

    const inLanguage = language => ({ lang: language.tag ?? "", dir: language.direction });

    function textView(text, language) {
      return element("div", { className: "text", ...inLanguage(language) },
        ...text.split(placeholder).map((run, index) => index % 2 ? element("code", { dir: "ltr" }, run) : run));
    }

    // Each placeholder by what it means, so that %2$@ equals the second %@.
    function placeholders(text) {
      let position = 0;
      const pieces = text.split(placeholder).filter((piece, index) => index % 2 && piece != "%%");
      return new Map(pieces.map(piece => {
        if (piece[0] != "%" || piece == "%arg") return [piece, piece];
        const [, stated, rest] = piece.match(/^%(?:(\d+)\$)?(.*)/);
        return [`${stated ?? ++position} ${rest.replace(/[hlqztj]*[diu]$/, "d")}`, piece];
      }));
    }

    // A plural form may print a count that its base spells out, and spell out the only count that it serves.
    function placeholderFaults(form, text) {
      const [wanted, given] = [placeholders(form.base), placeholders(text)];
      const lacking = (from, to) => [...from].filter(([meaning]) => !to.has(meaning)).map(([, piece]) => piece);
      const lost = lacking(wanted, given).filter(piece => !(form.counts?.length == 1 && isCount(piece)));
      const added = lacking(given, wanted).filter(piece => !(form.counts?.length && isCount(piece)));
      return [...lost.map(piece => [labels.lost, piece]), ...added.map(piece => [labels.added, piece])];
    }

    // The text as users read it for the form's first count.
    function sample(form, text, locale) {
      const pieces = text.split(placeholder);
      const index = pieces.findIndex((piece, index) => index % 2 && isCount(piece));
      if (index < 0 || !form.counts?.length) return "";
      pieces[index] = (form.counts.find(count => count > 0) ?? 0).toLocaleString(locale.tag ?? undefined);
      return pieces.join("");
    }
    """#
}
