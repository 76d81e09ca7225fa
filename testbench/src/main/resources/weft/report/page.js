// What every page needs. Whatever a user wrote is inserted as text, never as markup.
'use strict';

const page = JSON.parse(document.getElementById('data').textContent);
const byId = id => document.getElementById(id);

function element(tag, text, className) {
  return Object.assign(document.createElement(tag), {textContent: text ?? '', className: className ?? ''});
}

function fillTerms(list, terms) {
  list.replaceChildren(...terms.map(([name, value, detail]) => {
    const pair = element('div');
    pair.append(element('dt', name), element('dd', value), ...(detail ? [element('dd', detail, 'detail')] : []));
    return pair;
  }));
}

const designTerms = design => Object.entries(design).map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)]);

function setTitle(title) {
  document.title = title + ' - Weft report';
  byId('title').textContent = title;
}

byId('version').textContent = page.weft;
byId('command').textContent = page.command;
window.addEventListener('resize', () => document.querySelectorAll('.chart').forEach(box => echarts.getInstanceByDom(box)?.resize()));
