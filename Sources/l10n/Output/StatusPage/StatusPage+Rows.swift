extension StatusPage {
  /// One entry in one locale, which a reviewer approves, edits or rejects.
  static let rowScript: String = #"""
    function rowView(match, index) {
      const { locale, table, part, row } = match;
      const [key, , comment, shownAt] = table.rows[row];
      const [forms, state] = [formsOf(match), states[part.states[row]]];
      const textOf = form => work.entries(match).find(entry => entry.form == form.form)?.text ?? form.text ?? "";
      const faults = () => work.entries(match).filter(entry => entry.state == "review")
        .flatMap(entry => placeholderFaults(forms.find(form => form.form == entry.form) ?? entry, entry.text));
      const cells = forms.map(() => element("div", { className: "translation", onclick: event => edit(event.currentTarget) }));
      const [badge, remarks] = [element("div", { className: "state dot" }), element("div", { className: "remarks", ariaLive: "polite" })];
      const actions = { approve, edit, reject, undo };
      // Safari gives no focus to a button, and the row would hide it before the click.
      const buttons = Object.entries(actions).map(([name, action]) =>
        element("button", { onclick: () => action(), onmousedown: event => event.preventDefault() }, labels[name]));
      const view = element("article", { tabIndex: 0, index, actions },
        element("div", {}, element("code", {}, key),
          element("small", {}, (localeMenu.value ? "" : locale.id + " · ") + fullName(table)),
          shownAt ? element("small", {}, shownAt) : null),
        element("div", {},
          ...forms.map((form, index) => element("div", { className: "form" },
            form.name ? element("small", {}, [form.name, form.counts.map(number).join(", ")].filter(Boolean).join(" · ")) : null,
            textView(form.base, base), cells[index])),
          comment ? element("small", { dir: "auto" }, comment) : null),
        badge, remarks, element("div", { className: "actions" }, ...buttons));

      function drawVerdict() {
        const entries = work.entries(match);
        const verdict = !entries.length ? state : entries[0].state == "rejected" ? "rejected" : faults().length ? "review"
          : entries.some(entry => entry.text !== entry.was) ? "edited" : "approved";
        const remark = (severity, ...content) => element("div", { className: "finding " + severity }, ...content);
        [view.className, badge.textContent] = [verdict, labels[verdict]];
        buttons[0].disabled = !forms.some(textOf);
        buttons[2].disabled = state == "missing" || !forms.some(form => form.text);
        buttons[3].disabled = !entries.length;
        remarks.replaceChildren(
          ...faults().map(([label, piece]) => remark("error", label + " ", element("code", {}, piece))),
          ...(work.isStale(match) ? [remark("error", labels.stale)] : []),
          ...(entries[0]?.reason ? [remark("error", element("bdi", {}, entries[0].reason))] : []),
          ...(verdict == "edited" ? [] : part.findings[row] ?? []).map(([severity, text]) => remark(severity, text)));
      }

      function draw() {
        forms.forEach((form, index) => {
          const text = textOf(form);
          const shown = sample(form, text, locale);
          cells[index].replaceChildren(textView(text, text === form.base ? base : locale),
            ...(form.text && text !== form.text ? [element("del", inLanguage(locale), form.text)] : []),
            ...(shown ? [element("small", inLanguage(locale), shown)] : []));
        });
        drawVerdict();
      }

      // A new text that has lost a placeholder is kept, but its review goes on.
      function accept(texts, isApproval) {
        const changes = forms.map((form, index) => ({ form, text: texts[index] })).filter(({ text }) => text.trim());
        const isNew = ({ form, text }) => text !== form.text;
        const isFaulty = change => isNew(change) && placeholderFaults(change.form, change.text).length > 0;
        const isEdit = changes.some(isNew);
        // A form that is still a stub is not approved by editing its neighbour.
        const kept = changes.filter(change => isNew(change) || (isEdit ? state != "missing" : isApproval && state != "translated"));
        work.decide(match, kept.map(change => ({ ...change, state: isFaulty(change) ? "review" : "translated" })));
      }

      function leave(movesOn) {
        view.focus();
        draw();
        if (movesOn) focusRow(index + 1);
      }

      function approve() {
        if (!work.isStale(match)) accept(forms.map(form => view.className == "rejected" ? form.text ?? "" : textOf(form)), true);
        leave(!faults().length && !work.isStale(match));
      }

      function undo() {
        work.decide(match, []);
        leave(false);
      }

      function edit(cell = cells[0]) {
        if (!cell || view.querySelector("textarea") || work.isStale(match)) return;
        const fields = forms.map(form => element("textarea",
          { ...inLanguage(locale), rows: 1, value: textOf(form), ariaLabel: [key, form.name].filter(Boolean).join(" ") }));
        // A field turns CRLF into LF.
        const typed = (form, index) => fields[index].value == form.text?.replace(/\r\n?/g, "\n") ? form.text
          : form.base.includes("\r\n") ? fields[index].value.replaceAll("\n", "\r\n") : fields[index].value;
        const fit = field => { field.style.height = 0; field.style.height = field.scrollHeight + 2 + "px"; };
        fields.forEach((field, index) => {
          cells[index].replaceChildren(field);
          fit(field);
          field.oninput = () => { fit(field); accept(forms.map(typed), false); drawVerdict(); };
          field.onblur = event => { if (document.hasFocus() && !fields.includes(event.relatedTarget)) setTimeout(closeFields); };
          field.onkeydown = event => {
            if (event.isComposing || event.keyCode == 229) return;
            if (event.key == "Escape") leave(false);
            if (event.key != "Enter" || event.shiftKey) return;
            event.preventDefault();
            event.stopPropagation();
            if (fields[index + 1]) fields[index + 1].focus(); else if (!faults().length) approve();
          };
        });
        const closeFields = () => fields[0].isConnected && draw();
        const field = fields[cells.indexOf(cell)];
        field.focus();
        field.setSelectionRange(field.value.length, field.value.length);
      }

      function reject() {
        if (buttons[2].disabled) return;
        const reason = work.entries(match)[0]?.reason ?? "";
        const field = element("input", { dir: "auto", value: reason, placeholder: labels.reason, ariaLabel: labels.reason });
        const save = () => work.decide(match, forms.filter(form => form.text)
          .map(form => ({ form, text: form.text, state: "rejected", reason: field.value.trim() })));
        save();
        leave(false);
        remarks.replaceChildren(field);
        field.oninput = save;
        field.onblur = () => setTimeout(() => field.isConnected && drawVerdict());
        field.onkeydown = event => {
          if (event.isComposing || event.keyCode == 229 || !["Enter", "Escape"].includes(event.key)) return;
          event.stopPropagation();
          leave(event.key == "Enter");
        };
        field.focus();
      }

      draw();
      return view;
    }
    """#
}
