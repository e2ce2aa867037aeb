extension StatusPage {
  /// Keeps a reviewer's decisions. The browser stores the entries of each row, as `set --entries` takes them, under a
  /// name of their own: `l10n-review/1/PROJECT/[BUNDLE, TABLE, KEY, LOCALE]`. The 1 is the version.
  static let workScript: String = #"""
    function formsOf({ table, part, row }) {
      const text = part.texts[row];
      return Array.isArray(text) ? text : [{ form: null, base: table.rows[row][1], text }];
    }

    const work = new class {
      isSaved = true;
      onchange = () => {};
      #prefix = `l10n-review/1/${project}/`;
      // By a table's part in one locale, and then by row.
      #decisions = new Map();

      constructor() {
        for (const name of this.#storing(() => Object.keys(localStorage)) ?? []) this.#load(name);
        window.onstorage = event => event.key && (this.#load(event.key), this.onchange());
      }

      get count() { return [...this.#decisions.values()].reduce((sum, rows) => sum + rows.size, 0); }
      get view() { return this.#read(this.#prefix + "view") ?? {}; }
      set view(view) { this.#storing(() => localStorage.setItem(this.#prefix + "view", JSON.stringify(view))); }

      has(part, row) { return this.#decisions.get(part)?.has(row) ?? false; }
      entries({ part, row }) { return this.#decisions.get(part)?.get(row) ?? []; }

      // Each change has a form of the row, a text, a state and perhaps a reason. With none, the row is undecided.
      decide(match, changes) {
        const { locale, table, row } = match;
        const place = { bundle: table.bundle, table: table.name, key: table.rows[row][0], locale: locale.id };
        const entries = changes.map(({ form, ...change }) =>
          ({ ...place, form: form.form, base: form.base, was: form.text, ...change }));
        const name = this.#name(place);
        this.#remember(match, entries);
        this.#storing(() => entries.length ? localStorage.setItem(name, JSON.stringify(entries)) : localStorage.removeItem(name));
        this.onchange();
      }

      // Whether the row was decided on an earlier page, which showed other texts.
      isStale(match) {
        const forms = formsOf(match);
        return this.entries(match).some(entry =>
          !forms.some(form => form.form == entry.form && form.base === entry.base && form.text === entry.was));
      }

      discard() {
        for (const entry of this.#all()) this.#storing(() => localStorage.removeItem(this.#name(entry)));
        this.#decisions.clear();
        this.onchange();
      }

      download() {
        const text = JSON.stringify({ version: 1, entries: this.#all() }, null, 2) + "\n";
        const address = URL.createObjectURL(new Blob([text], { type: "application/json" }));
        element("a", { href: address, download: `${project}-review.json` }).click();
      }

      #all() { return [...this.#decisions.values()].flatMap(rows => [...rows.values()].flat()); }
      #name({ bundle, table, key, locale }) { return this.#prefix + JSON.stringify([bundle, table, key, locale]); }

      #remember({ part, row }, entries) {
        if (!this.#decisions.has(part)) this.#decisions.set(part, new Map());
        if (entries.length) this.#decisions.get(part).set(row, entries); else this.#decisions.get(part).delete(row);
      }

      // What this page has no row for stays stored, as another page of the project may have one.
      #load(name) {
        if (!name.startsWith(this.#prefix + "[")) return;
        const [bundle, tableName, key, id] = JSON.parse(name.slice(this.#prefix.length));
        const index = tables.findIndex(table => table.bundle == bundle && table.name == tableName);
        const [table, locale] = [tables[index], locales.find(locale => locale.id == id)];
        if (!table || !locale?.tables[index]) return;
        table.rowsByKey ??= new Map(table.rows.map(([key], row) => [key, row]));
        const match = { locale, table, part: locale.tables[index], row: table.rowsByKey.get(key) };
        if (match.row === undefined) return;
        const entries = this.#read(name) ?? [];
        if (entries.length && this.#isImported(entries, match)) this.decide(match, []); else this.#remember(match, entries);
      }

      #isImported(entries, match) {
        const [forms, state] = [formsOf(match), match.part.states[match.row]];
        return entries.every(entry => forms.some(form => form.form == entry.form && form.text === entry.text)
          && (entry.state == "rejected" ? state == "m" : state == "t" || entry.text !== entry.was));
      }

      #read(name) { return this.#storing(() => JSON.parse(localStorage.getItem(name))); }

      // Storage may be full, or turned off for local files.
      #storing(action) {
        try { return action(); } catch { this.isSaved = false; }
      }
    };
    """#
}
