extension StatusPage {
  /// The overview, the filter and the keys. The list grows a batch at a time as it is scrolled, so its cost does not
  /// depend on the size of the project.
  static let script: String = #"""
    const { search, locale: localeMenu, table: tableMenu, state: stateMenu } = document.forms.filter.elements;
    const [map, list, count, nothing, more] =
      ["map", "list", "count", "nothing", "more"].map(id => document.getElementById(id));
    const batch = 100;
    let matches = [];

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

    function searchable(value) {
      if (Array.isArray(value)) return value.map(searchable).join("\n");
      return typeof value == "string" ? value.toLowerCase() : value ? searchable([value.base, value.text]) : "";
    }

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
        const hasState = wanted == "findings" ? row in part.findings
          : wanted == "mine" ? work.has(part, row) : !wanted || wanted.includes(state);
        const hasText = !query || tables[table].index[row].includes(query) || part.index[row].includes(query);
        if (state in states && hasState && hasText) rows.push({ locale, table: tables[table], part, row });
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
      work.view = { locale: locales[localeMenu.value]?.id, state: stateMenu.value };
    }

    function showMore() {
      const start = list.childElementCount;
      list.append(...matches.slice(start, start + batch).map((match, index) => rowView(match, start + index)));
    }

    function focusRow(index) {
      if (index >= list.childElementCount) showMore();
      list.children[index]?.focus();
    }

    function showWork() {
      const count = work.count;
      document.getElementById("changes").textContent = number(count);
      for (const id of ["download", "discard"]) document.getElementById(id).disabled = count == 0;
      Object.assign(document.getElementById("unsaved"), { hidden: work.isSaved, textContent: labels.unsaved });
    }

    // By the key's place too, as a reviewer's keyboard may write another script.
    document.onkeydown = event => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
      if (event.target == search && ["Enter", "ArrowDown"].includes(event.key)) return event.preventDefault(), focusRow(0);
      if (event.target.matches("input, textarea, select") || (event.target.matches("button") && event.key == "Enter")) return;
      const view = event.target.closest("article");
      const key = /^[ -~]+$/.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
      const step = { j: 1, arrowdown: 1, k: -1, arrowup: -1 }[key];
      const action = view?.actions[{ a: "approve", e: "edit", enter: "edit", r: "reject", u: "undo" }[key]];
      if (step) focusRow(view ? view.index + step : 0);
      else if (key == "/") search.focus();
      else if (action) action();
      else return;
      event.preventDefault();
    };

    document.getElementById("download").onclick = () => work.download();
    document.getElementById("discard").onclick = () => confirm(labels.discard) && (work.discard(), filter());
    window.onbeforeunload = event => work.isSaved || work.count == 0 ? undefined : event.preventDefault();
    work.onchange = showWork;
    localeMenu.append(...locales.map((locale, index) => new Option(locale.name, index, false, index == 0)));
    tableMenu.append(...tables.map((table, index) => new Option(fullName(table), index)));
    const { locale: lastLocale, state: lastState } = work.view;
    if (locales.some(locale => locale.id == lastLocale)) localeMenu.value = locales.findIndex(locale => locale.id == lastLocale);
    stateMenu.value = lastState ?? "";
    document.forms.filter.oninput = filter;
    document.forms.filter.onsubmit = event => event.preventDefault();
    new IntersectionObserver(([edge]) => edge.isIntersecting && showMore(), { rootMargin: "800px" }).observe(more);
    Object.assign(document.getElementById("errors"), { hidden: errors.length == 0 })
      .append(...errors.slice(0, batch).map(text => element("div", { className: "finding error" }, text)));
    drawMap();
    showWork();
    filter();
    """#
}
