import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Language } from '../domain/language.ts';
import type { Messages } from '../i18n/messages.ts';
import type { PreferencesState } from '../state/settings/preferences.ts';
import type { Services } from '../state/services.ts';

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = use(ServicesContext);
  if (!services) throw new Error('Rendered outside <App>');
  return services;
}

export function useMessages(): Messages {
  return useStore(useServices().language, (state) => state.messages);
}

export function useLanguage(): Language {
  return useStore(useServices().language, (state) => state.language);
}

export function usePreferences(): PreferencesState {
  return useStore(useServices().preferences);
}

export function useIsShared(): boolean {
  return useStore(useServices().hall.mode).isShared;
}
