// Fills in the page from its data. Whatever a user wrote is inserted as text, never as markup.
'use strict';

const page = JSON.parse(document.getElementById('data').textContent);
const byId = id => document.getElementById(id);

function element(tag, text, className) {
  return Object.assign(document.createElement(tag), {textContent: text ?? '', className: className ?? ''});
}

function fillTerms(id, terms) {
  byId(id).replaceChildren(...terms.map(([name, value]) => {
    const pair = element('div');
    pair.append(element('dt', name), element('dd', value));
    return pair;
  }));
}

const meanLatency = (run, latency) => (run.saturated ? 'saturated' : latency ? interval(latency.mean, latency.ci95) : '-');
const steady = (run, field) => (run.latency && !run.saturated ? number(run.latency[field]) : '-');

const COLUMNS = [
  ['offered', run => load(run.offered_load)],
  ['accepted', run => load(run.accepted_load)],
  ['packet latency', run => meanLatency(run, run.latency)],
  ['median', run => steady(run, 'p50')],
  ['99%', run => steady(run, 'p99')],
  ['max', run => steady(run, 'max')],
  ['network latency', run => (run.network_latency ? interval(run.network_latency.mean, run.network_latency.ci95) : '-')],
  ['hops', run => number(run.mean_hops, 2)],
  ['cycles', run => number(run.cycles)],
];

const rows = page.points.map((point, index) => {
  const row = element('tr', '', point.outcome ? 'measured' : '');
  row.append(...Object.values(point.values).map(value => element('td', value)));
  if (point.outcome) {
    row.append(...COLUMNS.map(([name, cell]) => element('td', cell(point.outcome.measurement))));
    row.addEventListener('click', () => show(index));
  } else {
    row.append(Object.assign(element('td', point.error, 'failed'), {colSpan: COLUMNS.length}));
  }
  return row;
});

function showNetwork() {
  const map = page.points[byId('point').value].outcome.links;
  const view = viewsOf(map).find(candidate => candidate.name === byId('view').value);
  byId('network').parentElement.hidden = !view;
  if (view) {
    drawNetwork(map, view);
  }
}

function show(index) {
  const {measurement: run, latency_bins: bins, links, warnings} = page.points[index].outcome;
  byId('point').value = index;
  rows.forEach((row, at) => row.classList.toggle('chosen', at === index));
  const [busiest] = run.busiest_links;
  fillTerms('tiles', [
    run.messages ? ['finish (cycle)', number(run.finish_cycle)] : ['accepted (flits/node/cycle)', load(run.accepted_load)],
    ['packet latency (cycles)', meanLatency(run, run.latency)],
    ['99th percentile (cycles)', steady(run, 'p99')],
    ['mean hops', number(run.mean_hops, 2)],
    ['worst-served node', run.worst_node ? run.worst_node.node : '-'],
    ['busiest link (flits/cycle)', busiest ? `${busiest.from}→${busiest.to}: ${load(busiest.load)}` : '-'],
  ]);
  byId('warnings').replaceChildren(...warnings.map(warning => element('li', warning)));
  drawDistribution(bins);

  const wanted = byId('view').value;
  const views = viewsOf(links).map(view => view.name);
  byId('view').replaceChildren(...views.map(name => new Option(name, name, false, name === wanted)));
  byId('view').hidden = views.length < 2;
  showNetwork();

  byId('messages').hidden = !run.messages;
  if (run.messages) {
    drawFinishes(run.messages);
  }
}

document.title = page.title + ' - Weft report';
byId('title').textContent = page.title;
byId('version').textContent = page.weft;
byId('command').textContent = page.command;
fillTerms('design', Object.entries(page.design).map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)]));

const header = element('tr');
header.append(...[...Object.keys(page.points[0].values), ...COLUMNS.map(([name]) => name)].map(name => element('th', name)));
[header, ...rows].forEach(row => byId('points').append(row));

const measured = page.points.map((point, index) => index).filter(index => page.points[index].outcome);
const label = point => Object.entries(point.values).map(([key, value]) => `${key} = ${value}`).join(', ');
measured.forEach(index => byId('point').append(new Option(label(page.points[index]), index)));
byId('point').addEventListener('change', () => show(Number(byId('point').value)));
byId('view').addEventListener('change', showNetwork);
byId('picker').hidden = page.points.length === 1;
byId('curves').hidden = measured.length < 2;
byId('detail').hidden = measured.length === 0;

if (measured.length > 1) {
  drawCurves(page.curves, show);
}
if (measured.length > 0) {
  // The heaviest steady point tells most.
  const worth = index => {
    const run = page.points[index].outcome.measurement;
    return run.saturated || run.converged === false ? -run.offered_load : run.accepted_load;
  };
  show(measured.reduce((best, index) => (worth(index) > worth(best) ? index : best)));
  window.addEventListener('resize', () => {
    document.querySelectorAll('.chart').forEach(box => echarts.getInstanceByDom(box)?.resize());
    showNetwork();
  });
}
