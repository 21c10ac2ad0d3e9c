/** @file Building a page. Whatever is passed as a string stays text. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * Make a button that acts when the finger lifts, so that a slip can be taken back.
 * @param {string} label
 * @param {string} className
 * @param {() => void} act
 */
export function button(label, className, act) {
  const made = element("button", className, label);
  made.type = "button";
  made.addEventListener("click", act);
  return made;
}

/**
 * Make a button that acts as the finger lands, even while another finger is down.
 * @param {string} label
 * @param {string} className
 * @param {(touch: Event) => void} act
 */
export function instantButton(label, className, act) {
  const made = element("button", `instant ${className}`, label);
  made.type = "button";
  let wasTouched = false;
  made.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    wasTouched = true;
    act(event);
    made.animate([{ filter: "invert(1)" }, { filter: "none" }], 180);
  });
  // A keyboard or a screen reader clicks with no pointer.
  made.addEventListener("keydown", () => (wasTouched = false));
  made.addEventListener("click", (event) => {
    if (!wasTouched && event.detail === 0) act(event);
    wasTouched = false;
  });
  made.addEventListener("contextmenu", (event) => event.preventDefault());
  return made;
}

/**
 * Replace what an element holds, unless it would look the same: a button that is replaced
 * under a finger loses its click.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function fill(parent, children) {
  const isSame =
    children.length === parent.children.length &&
    children.every((child, index) => child.isEqualNode(parent.children[index]));
  if (!isSame) parent.replaceChildren(...children);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
