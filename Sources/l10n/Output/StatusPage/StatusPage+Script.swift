extension StatusPage {
  /// Users' text enters the page only as text nodes. The list grows a batch at a time as it is scrolled, so its cost
  /// does not depend on the size of the project.
  static let script: String = #"""
    const { labels, base, errors, tables, locales } = JSON.parse(document.getElementById("data").textContent);
    const { search, locale: localeMenu, table: tableMenu, state: stateMenu } = document.forms.filter.elements;
    const [map, list, count, nothing, more] =
      ["map", "list", "count", "nothing", "more"].map(id => document.getElementById(id));
    const states = { t: "translated", r: "review", m: "missing" };
    const specifier = /(%(?:\d+\$)?(?:#@\w+@|arg|[-+#0]*\d*(?:\.\d+)?[hlqztj]*[@diuxXofeEgGcsS]))/;
    const batch = 100;
    const number = value => value.toLocaleString(document.documentElement.lang);
    const fullName = table => table.place ? `${table.name} (${table.place})` : table.name;
    let matches = [];

    function element(tag, properties, ...children) {
      const node = Object.assign(document.createElement(tag), properties);
      node.append(...children.filter(child => child != null));
      return node;
    }

    function filterButton(locale, table, properties, ...children) {
      const button = element("button", properties, ...children);
      Object.assign(button.dataset, { locale, table });
      button.onclick = () => {
        [localeMenu.value, tableMenu.value] = [locale, table];
        filter();
        document.forms.filter.parentNode.scrollIntoView({ behavior: "smooth" });
      };
      return button;
    }

    function heatCell(part, locale, table) {
      if (!part || !part.total) return element("td", { className: "empty" }, "–");
      const hue = part.percent == 100 ? 152 : 4 + 76 * (part.percent / 100) ** 2;
      const title = `${locales[locale].name} · ${fullName(tables[table])} · ${part.translated}/${part.total}`;
      return element("td", {}, filterButton(locale, table, { title, style: `--hue: ${hue}` }, part.percent + "%"));
    }

    function mapRow(locale, index) {
      const segment = name =>
        element("span", { className: name, style: `width: ${100 * locale[name] / (locale.total || 1)}%` });
      return element("tr", {},
        element("th", { scope: "row" }, filterButton(index, "", {}, locale.name + " ", element("small", {}, locale.id))),
        element("td", {}, element("div", { className: "bar" }, segment("translated"), segment("review"))),
        element("td", { className: "number" }, element("b", {}, locale.total ? locale.percent + "%" : "–")),
        element("td", { className: "number" }, number(locale.wordsLeft)),
        ...locale.tables.map((part, table) => heatCell(part, index, table)));
    }

    function drawMap() {
      const heading = (text, properties) => element("th", { scope: "col", ...properties }, text);
      map.append(
        element("thead", {}, element("tr", {},
          heading(labels.language), heading(labels.translated, { colSpan: 2 }),
          heading(labels.words, { className: "number" }),
          ...tables.map(table => element("th", { scope: "col", title: fullName(table) },
            table.place ? element("small", {}, table.place) : null, table.name)))),
        element("tbody", {}, ...locales.map(mapRow)));
    }

    // A message is its text, or a list of its forms as [name, text].
    function messageView(message, language, className) {
      const forms = typeof message == "string" ? [[null, message]] : message ?? [];
      return element("div", { className, lang: language.tag ?? "", dir: language.direction }, ...forms.map(([name, text]) =>
        element("div", { className: "text" }, name ? element("small", { dir: "ltr" }, name) : null,
          ...text.split(specifier).map((run, index) => index % 2 ? element("code", { dir: "ltr" }, run) : run))));
    }

    function rowView([locale, table, row]) {
      const [key, text, comment] = tables[table].rows[row];
      const part = locale.tables[table];
      const state = states[part.states[row]];
      const place = (localeMenu.value ? "" : locale.id + " · ") + fullName(tables[table]);
      const baseView = messageView(text, base, "base");
      if (comment) baseView.append(element("small", { dir: "auto" }, comment));
      return element("article", { className: state },
        element("div", {}, element("code", {}, key), element("small", {}, place)),
        baseView, messageView(part.texts[row], locale, "translation"),
        element("div", { className: "state dot" }, labels[state]),
        ...(part.findings[row] ?? []).map(([severity, text]) => element("div", { className: "finding " + severity }, text)));
    }

    const searchable = value => Array.isArray(value) ? value.map(searchable).join("\n") : (value ?? "").toLowerCase();

    function matchingRows(locale, table, query) {
      const part = locale.tables[table];
      if (!part) return [];
      if (query) {
        tables[table].index ??= tables[table].rows.map(searchable);
        part.index ??= part.texts.map((text, row) => searchable([text, part.findings[row]]));
      }
      const wanted = stateMenu.value;
      const rows = [];
      for (let row = 0; row < part.states.length; row++) {
        const state = part.states[row];
        const hasState = wanted == "findings" ? row in part.findings : !wanted || wanted.includes(state);
        const hasText = !query || tables[table].index[row].includes(query) || part.index[row].includes(query);
        if (state in states && hasState && hasText) rows.push([locale, table, row]);
      }
      return rows;
    }

    function filter() {
      const query = search.value.trim().toLowerCase();
      const chosenTables = tableMenu.value ? [+tableMenu.value] : [...tables.keys()];
      matches = (localeMenu.value ? [locales[localeMenu.value]] : locales)
        .flatMap(locale => chosenTables.flatMap(table => matchingRows(locale, table, query)));
      for (const button of map.querySelectorAll("button")) {
        button.ariaPressed = button.dataset.locale == localeMenu.value && button.dataset.table == tableMenu.value;
      }
      count.textContent = number(matches.length);
      nothing.hidden = matches.length > 0;
      list.replaceChildren();
      showMore();
    }

    function showMore() {
      list.append(...matches.slice(list.childElementCount, list.childElementCount + batch).map(rowView));
    }

    localeMenu.append(...locales.map((locale, index) => new Option(locale.name, index, false, index == 0)));
    tableMenu.append(...tables.map((table, index) => new Option(fullName(table), index)));
    document.forms.filter.oninput = filter;
    document.forms.filter.onsubmit = event => event.preventDefault();
    new IntersectionObserver(([edge]) => edge.isIntersecting && showMore(), { rootMargin: "800px" }).observe(more);
    Object.assign(document.getElementById("errors"), { hidden: errors.length == 0 })
      .append(...errors.slice(0, batch).map(text => element("div", { className: "finding error" }, text)));
    drawMap();
    filter();
    """#
}
