import type { NetworkInterfaceInfo } from 'node:os';

type Network = Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>;

/** Containers, virtual machines and VPNs, as Linux, macOS and Windows name them. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|lxc|lxd|cni|flannel|podman|vmnet|vbox|vnic|tun|tap|utun|wg|ppp|ipsec|zt|ham)|virtual|vmware|vpn|wsl|tailscale|zerotier|wireguard|lynx/i;

function isEveryNetwork(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/** Where this computer itself reaches a server that listens on `host`. */
export function ownHost(host: string): string {
  return isEveryNetwork(host) ? '127.0.0.1' : host;
}

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** The addresses at which a server on `host` can be reached, the likeliest for a guest's phone first. */
export function addressesOf(
  host: string,
  port: number,
  interfaces: NodeJS.Dict<Network[]>,
): string[] {
  if (!isEveryNetwork(host)) return [urlOf(host, port)];
  return Object.entries(interfaces)
    .flatMap(([name, list = []]) => list.map((each) => ({ name, ...each })))
    .filter(({ family }) => family === 'IPv4')
    .toSorted((a, b) => unlikeliness(a) - unlikeliness(b))
    .map(({ address }) => urlOf(address, port));
}

function unlikeliness({ name, address, internal, mac }: Network & { name: string }): number {
  if (internal) return 4;
  // A tunnel has no hardware address, and 169.254 means that no network gave one out.
  if (VIRTUAL.test(name) || mac === '00:00:00:00:00:00' || address.startsWith('169.254.')) return 3;
  // These are the networks of VirtualBox and of Windows' hotspot, whose names look like any other.
  if (/^192\.168\.(56|137)\./.test(address)) return 2;
  return address.startsWith('192.168.') ? 0 : 1;
}
