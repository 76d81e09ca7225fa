// Fills in the page of a measurement or a sweep.
'use strict';

const meanLatency = (run, latency) => (run.saturated ? 'saturated' : latency ? interval(latency.mean, latency.ci95) : '-');
const steady = (run, field) => (run.latency && !run.saturated ? number(run.latency[field]) : '-');

const mean = latency => (latency ? interval(latency.mean, latency.ci95) : '-');

const hops = run => (run.mean_hops === undefined ? '-' : number(run.mean_hops, 2));
const steadiness = run => (run.messages ? '-' : run.steady === undefined ? 'not checked' : run.steady ? 'yes' : 'NO');

// Each of these is shown if some point calls for it.
const OCCASIONAL_COLUMNS = [
  ['steady', ({measurement}) => !measurement.messages, ({measurement}) => steadiness(measurement)],
  ['saturation load', ({saturation}) => saturation, ({saturation}) => load(saturation.saturation_load)],
  ['failed nodes', ({omissions}) => omissions.failed_node_count, ({omissions}) => number(omissions.failed_node_count)],
  ['pairs without a path', ({omissions}) => omissions.unreachable_pairs, ({omissions}) => number(omissions.unreachable_pairs)],
  ['messages skipped', ({omissions}) => omissions.messages_skipped, ({omissions}) => number(omissions.messages_skipped ?? 0)],
].filter(([name, calledFor]) => page.points.some(point => point.outcome && calledFor(point.outcome)));

const NIC_COLUMNS = [
  ['flow control at the receiver', nic => mean(nic.flow_control_latency)],
  ['flow control end to end', nic => mean(nic.flow_control_latency_end_to_end)],
  ['wait for a buffer', nic => mean(nic.buffer_wait)],
  ['retries', nic => number(nic.retries)],
];

const COLUMNS = [
  ['offered', run => load(run.offered_load)],
  ['accepted', run => load(run.accepted_load)],
  [`${UNIT} latency`, run => meanLatency(run, run.latency)],
  ['median', run => steady(run, 'p50')],
  ['99%', run => steady(run, 'p99')],
  ['max', run => steady(run, 'max')],
  ['network latency', run => mean(run.network_latency)],
  ['hops', hops],
  ['cycles', run => number(run.cycles)],
  ...(UNIT === 'message' ? NIC_COLUMNS.map(([name, cell]) => [name, (run, {nic}) => (nic ? cell(nic) : '-')]) : []),
  ...OCCASIONAL_COLUMNS.map(([name, calledFor, cell]) => [name, (run, outcome) => cell(outcome)]),
];

const rows = page.points.map((point, index) => {
  const row = element('tr', '', point.outcome ? 'measured' : '');
  row.append(...Object.values(point.values).map(value => element('td', value)));
  if (point.outcome) {
    row.append(...COLUMNS.map(([name, cell]) => element('td', cell(point.outcome.measurement, point.outcome))));
    row.addEventListener('click', () => show(index));
  } else {
    row.append(Object.assign(element('td', point.error, 'failed'), {colSpan: COLUMNS.length}));
  }
  return row;
});

function showNetwork() {
  const map = page.points[byId('point').value].outcome.links;
  const view = viewsOf(map).find(candidate => candidate.name === byId('view').value);
  const graph = map.multistage ?? map.graph;
  byId('network').parentElement.hidden = !view && map.axes.length > 0;
  byId('network').hidden = !view && !graph;
  if (graph) {
    drawGraph(graph, map.multistage ? byStages(graph.stages) : layoutOf(graph));
  } else if (view) {
    drawNetwork(map, view);
  } else {
    byId('network-note').textContent = 'This network has too many links to draw.';
  }
}

// The third part of each tile holds the names that a graph file gives.
const worstTile = worst => ['worst-served node', worst ? worst.node : '-', worst?.name];

function busiestTile([link], map) {
  const title = 'busiest link (flits/cycle)';
  if (!link) {
    return [title, '-'];
  }
  const parallel = (map.multistage ?? map.graph)?.links.some(({from, to, port}) => from === link.from && to === link.to && port);
  const details = [link.from_name !== undefined && `${link.from_name} → ${link.to_name}`, parallel && `by port ${link.port}`];
  return [title, `${link.from}→${link.to}: ${load(link.load)}`, details.filter(Boolean).join(', ')];
}

const programTiles = ({ideal_finish_cycle: ideal, critical_path: path}) => [
  ...(ideal ? [['on an ideal network (cycle)', number(ideal)]] : []),
  ['critical path: computing', number(path.computing)],
  ['critical path: transit', number(path.transit)],
  ['critical path: contention', number(path.contention)],
];

function show(index) {
  const {measurement: run, nic, latency_bins: bins, links, warnings, timeline} = page.points[index].outcome;
  byId('point').value = index;
  rows.forEach((row, at) => row.classList.toggle('chosen', at === index));
  fillTerms(byId('tiles'), [
    run.messages ? ['finish (cycle)', number(run.finish_cycle)] : ['accepted (flits/node/cycle)', load(run.accepted_load)],
    ...(run.critical_path ? programTiles(run) : []),
    [`${UNIT} latency (cycles)`, meanLatency(run, run.latency)],
    ['99th percentile (cycles)', steady(run, 'p99')],
    ['mean hops', hops(run)],
    worstTile(run.worst_node),
    busiestTile(run.busiest_links, links),
    ...(nic ? NIC_COLUMNS.map(([name, cell]) => [name, cell(nic)]) : []),
    ...OCCASIONAL_COLUMNS.map(([name, calledFor, cell]) => [name, cell(page.points[index].outcome)]),
  ]);
  byId('warnings').replaceChildren(...warnings.map(warning => element('li', warning)));
  drawDistribution(bins);

  const wanted = byId('view').value;
  const views = viewsOf(links).map(view => view.name);
  byId('view').replaceChildren(...views.map(name => new Option(name, name, false, name === wanted)));
  byId('view').hidden = views.length < 2;
  showNetwork();

  byId('ranks').hidden = !timeline;
  if (timeline) {
    drawRanks(timeline);
  }
  byId('messages').hidden = !run.messages?.length;
  if (run.messages?.length) {
    drawFinishes(run.messages);
  }
}

setTitle(page.title);
fillTerms(byId('design'), designTerms(page.design));
byId('distribution-note').textContent = `From a ${UNIT}'s creation until all of it has arrived.`;
byId('assumptions').append(...page.assumptions.map(assumption => element('li', assumption)));
byId('assumed').hidden = page.assumptions.length === 0;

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
byId('flow-control').hidden = measured.length < 2 || UNIT === 'packet';
byId('detail').hidden = measured.length === 0;

if (measured.length > 1) {
  drawCurves(page.curves, show);
}
if (measured.length > 0) {
  // The heaviest steady point tells most.
  const worth = index => {
    const run = page.points[index].outcome.measurement;
    return run.saturated || run.converged === false || run.steady === false ? -run.offered_load : run.accepted_load;
  };
  show(measured.reduce((best, index) => (worth(index) > worth(best) ? index : best)));
  window.addEventListener('resize', showNetwork);
}
